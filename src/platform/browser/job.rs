//! Work in a Web Worker. Each runs its own instance of this very module, so a function has the
//! same number there as here, and a job is two such numbers and its input.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::sync::atomic::AtomicBool;

use wasm_bindgen::prelude::*;

use crate::platform::{Lane, Outlet, Parcel};

#[wasm_bindgen(raw_module = "./jobs.js")]
extern "C" {
    #[wasm_bindgen(js_name = startJob)]
    fn start_job(id: u32, entry: usize, work: usize, input: Vec<u8>, hear: JsValue);
    #[wasm_bindgen(js_name = cancelJob)]
    fn cancel_job(id: u32);
    fn report(news: Vec<u8>);
}

type Listener = Box<dyn Fn(&[u8])>;
type Entry = unsafe fn(usize, &[u8]);

thread_local! {
    static LAST_ID: Cell<u32> = const { Cell::new(0) };
    static RUNNING: RefCell<HashMap<u32, Listener>> = RefCell::default();
}

fn pack(parcel: &impl Parcel) -> Vec<u8> {
    rmp_serde::to_vec_named(parcel).expect("parcels are plain data")
}

fn unpack<T: Parcel>(bytes: &[u8]) -> T {
    rmp_serde::from_slice(bytes).expect("this module packed it")
}

/// # Safety
/// `work` must be the number of a `fn(I, &Outlet<N>)`.
unsafe fn enter<I: Parcel, N: Parcel>(work: usize, input: &[u8]) {
    // SAFETY: the caller's promise.
    let work = unsafe { std::mem::transmute::<usize, fn(I, &Outlet<N>)>(work) };
    let send = |news| report(pack(&news));
    work(unpack(input), &Outlet { cancel: &AtomicBool::new(false), send: &send });
}

/// What a worker calls.
///
/// # Safety
/// The numbers must be those that `Job::start` gave.
#[wasm_bindgen(js_name = runJob)]
pub unsafe fn run_job(entry: usize, work: usize, input: &[u8]) {
    // SAFETY: `Job::start` pairs each `work` with the `enter` of its types.
    unsafe { std::mem::transmute::<usize, Entry>(entry)(work, input) }
}

/// Dropping it cancels the work.
pub struct Job(Option<u32>);

impl Job {
    pub fn start<I: Parcel, N: Parcel>(
        _: Lane,
        input: I,
        work: fn(I, &Outlet<N>),
        hear: impl Fn(N) + Send + 'static,
    ) -> Self {
        let id = LAST_ID.get() + 1;
        LAST_ID.set(id);
        RUNNING.with_borrow_mut(|all| all.insert(id, Box::new(move |news| hear(unpack(news)))));
        let on_news = Closure::<dyn Fn(_)>::new(move |news: Option<Vec<u8>>| match news {
            Some(news) => RUNNING.with_borrow(|all| all.get(&id).map_or((), |hear| hear(&news))),
            None => drop(RUNNING.with_borrow_mut(|all| all.remove(&id))),
        });
        let entry: Entry = enter::<I, N>;
        start_job(id, entry as usize, work as usize, pack(&input), on_news.into_js_value());
        Self(Some(id))
    }

    pub fn nearby(work: impl FnOnce(&AtomicBool) + Send + 'static) -> Self {
        work(&AtomicBool::new(false));
        Self(None)
    }

    pub fn in_passing(work: impl FnOnce() + Send + 'static) {
        work();
    }

    pub fn is_running(&self) -> bool {
        self.0.is_some_and(|id| RUNNING.with_borrow(|all| all.contains_key(&id)))
    }

    /// A busy worker hears nothing, so it takes its time.
    pub fn hurry(&self) {}

    pub fn cancel(&self) {
        if let Some(id) =
            self.0.filter(|id| RUNNING.with_borrow_mut(|all| all.remove(id)).is_some())
        {
            cancel_job(id);
        }
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.cancel();
    }
}

#[derive(Default)]
pub struct Strand;

impl Strand {
    pub fn run(&self, work: impl FnOnce() + Send + 'static) {
        work();
    }
}
