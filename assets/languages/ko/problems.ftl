# What went wrong with a file or a connection.
