//! Tells the page where the widgets are, and hears what is typed there. The page lays a real field
//! over a text field, since only that raises a phone's keyboard and composes text.

use bevy::prelude::*;
use bevy_egui::egui::accesskit::{Role, TreeUpdate};
use bevy_egui::{EguiContext, EguiInput, EguiOutput, EguiPostUpdateSet, egui};
use serde::Serialize;

use crate::platform::{IS_BROWSER, window};
use crate::words;

pub fn plugin(app: &mut App) {
    if IS_BROWSER {
        app.add_systems(PostUpdate, report.after(EguiPostUpdateSet::ProcessOutput));
    }
}

#[derive(Serialize)]
struct Widget<'a> {
    id: String,
    role: String,
    label: &'a str,
    /// `text` or `password`, for a field.
    field: Option<&'static str>,
    value: &'a str,
    /// Left, top, right and bottom, in CSS pixels.
    edges: [f64; 4],
    focused: bool,
}

fn widgets(tree: &TreeUpdate, zoom: f64, is_typing: bool) -> Vec<Widget<'_>> {
    let all = tree.nodes.iter().filter_map(|(id, node)| {
        let (edges, focused) = (node.bounds()?, *id == tree.focus);
        let field = match node.role() {
            Role::PasswordInput => Some("password"),
            Role::TextInput => Some("text"),
            // A number, while it is being typed.
            _ => (focused && is_typing).then_some("text"),
        };
        let text = node.value().filter(|_| node.role() == Role::Label);
        let namer = || tree.nodes.iter().find(|(id, _)| node.labelled_by().contains(id))?.1.value();
        let label = node.label().filter(|label| !label.is_empty()).or(text);
        let label = label.or_else(|| node.labelled_by().first().and_then(|_| namer()));
        let label = label.or(node.placeholder()).or(field.map(|_| ""))?;
        let edges = [edges.x0, edges.y0, edges.x1, edges.y1].map(|edge| edge * zoom);
        let value = node.value().unwrap_or_default();
        let role = format!("{:?}", node.role());
        Some(Widget { id: id.0.to_string(), role, label, field, value, edges, focused })
    });
    all.collect()
}

fn report(egui: Single<(&mut EguiContext, &EguiOutput)>, mut told: Local<&'static str>) {
    let (mut context, output) = egui.into_inner();
    let context = context.get_mut();
    let is_typing = context.text_edit_focused();
    if let Some(tree) = &output.platform_output.accesskit_update {
        let widgets = widgets(tree, context.zoom_factor().into(), is_typing);
        window::show_widgets(&serde_json::to_string(&widgets).unwrap_or_default());
    }
    if is_typing || window::wants_widgets() {
        context.enable_accesskit();
    } else {
        context.disable_accesskit();
    }
    let language = words::language().tag();
    if std::mem::replace(&mut *told, language) != language {
        window::set_language(language);
    }
}

/// Makes `text` all of the field in focus, ahead of an Enter in the same frame.
pub fn retype(text: String, input: &mut EguiInput) {
    let press = |key, modifiers| egui::Event::Key {
        key,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers,
    };
    let select_all = press(egui::Key::A, egui::Modifiers::COMMAND);
    let clear = press(egui::Key::Backspace, egui::Modifiers::NONE);
    input.events.splice(..0, [select_all, clear, egui::Event::Text(text)]);
}
