//! Work in the background, for scripts.

use godot::prelude::*;
use xiangqi_play::Job;

use crate::convert::dictionary;
use crate::wording::tr;

trait Pending: Send {
    fn progress(&self) -> f32;
    fn stop(&self);
    fn is_finished(&self) -> bool;
    fn finish(self: Box<Self>) -> Option<VarDictionary>;
}

impl<T: Send + 'static, F: FnOnce(T) -> VarDictionary + Send> Pending for (Job<T>, F) {
    fn progress(&self) -> f32 {
        self.0.progress()
    }

    fn stop(&self) {
        self.0.stop();
    }

    fn is_finished(&self) -> bool {
        self.0.is_finished()
    }

    fn finish(self: Box<Self>) -> Option<VarDictionary> {
        self.0.finish().map(self.1)
    }
}

/// Work that goes on in the background. Call `poll` each frame until it is true, then `get_result`.
/// Letting go of the task cancels it.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub(crate) struct XiangqiTask {
    pending: Option<Box<dyn Pending>>,
    result: VarDictionary,
}

#[godot_api]
impl XiangqiTask {
    /// Whether the work is finished.
    #[func]
    fn poll(&mut self) -> bool {
        if let Some(pending) = self.pending.take_if(|it| it.is_finished()) {
            let failure = || dictionary! { "error": tr!("The work could not be started.") };
            self.result = pending.finish().unwrap_or_else(failure);
        }
        self.pending.is_none()
    }

    /// What the method that started it describes or, after a failure, a sentence under `error`.
    #[func]
    fn get_result(&self) -> VarDictionary {
        self.result.clone()
    }

    /// From 0 to 1.
    #[func]
    fn get_progress(&self) -> f32 {
        self.pending.as_ref().map_or(1.0, |it| it.progress())
    }

    /// Asks the work to end early. It still finishes, with what it has.
    #[func]
    fn cancel(&self) {
        self.pending.iter().for_each(|it| it.stop());
    }

    /// `describe` runs on the thread that polls.
    pub(crate) fn of<T: Send + 'static>(
        job: Job<T>,
        describe: impl FnOnce(T) -> VarDictionary + Send + 'static,
    ) -> Gd<Self> {
        Gd::from_object(Self {
            pending: Some(Box::new((job, describe))),
            result: VarDictionary::new(),
        })
    }

    pub(crate) fn failed(error: String) -> Gd<Self> {
        Gd::from_object(Self { pending: None, result: dictionary! { "error": error } })
    }
}
