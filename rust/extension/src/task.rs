//! Work in the background, which a script can `await`.

use godot::classes::Engine;
use godot::prelude::*;
use xiangqi_play::Job;

use crate::convert::string;
use crate::wording::tr;

/// A result for the script, or a sentence about the failure.
type Outcome = Result<Variant, String>;

trait Pending: Send {
    fn progress(&self) -> f32;
    fn stop(&self);
    fn is_finished(&self) -> bool;
    fn finish(self: Box<Self>) -> Outcome;
}

struct Work<T, F> {
    job: Job<T>,
    describe: F,
}

impl<T: Send, R: ToGodot, F: FnOnce(T) -> Result<R, String> + Send> Pending for Work<T, F> {
    fn progress(&self) -> f32 {
        self.job.progress()
    }

    fn stop(&self) {
        self.job.stop();
    }

    fn is_finished(&self) -> bool {
        self.job.is_finished()
    }

    fn finish(self: Box<Self>) -> Outcome {
        let value = self.job.finish().ok_or_else(|| tr!("The work could not be started."))?;
        (self.describe)(value).map(|result| result.to_variant())
    }
}

/// Work that goes on in the background: `var result = await task.finished`.
///
/// The method that starts a task says what its result is. The work goes on to its end whether or not
/// anyone keeps the task, unless it is cancelled.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub(crate) struct XiangqiTask {
    /// After a failure, a sentence for the player. Otherwise empty.
    #[var(no_set)]
    error: GString,
    /// Whether `abandon` was called before it finished.
    #[var(no_set)]
    is_abandoned: bool,
    pending: Option<Box<dyn Pending>>,
    result: Variant,
    base: Base<RefCounted>,
}

#[godot_api]
impl XiangqiTask {
    /// The work has ended. `result` is null if it failed or was abandoned.
    #[signal]
    fn finished(result: Variant);

    /// Comes before `finished` if the work has failed.
    #[signal]
    fn failed(error: GString);

    /// At each frame until the work ends, with the value of `get_progress`.
    #[signal]
    fn progressed(share: f32);

    /// Whether the work has ended, for a script that would rather ask than `await`.
    #[func(gd_self)]
    fn poll(mut this: Gd<Self>) -> bool {
        let ended = this.bind_mut().pending.take_if(|pending| pending.is_finished());
        let Some(ended) = ended else { return this.bind().pending.is_none() };
        Self::follow_frames(&this, false);
        let is_abandoned = this.bind().is_abandoned;
        match if is_abandoned { Ok(Variant::nil()) } else { ended.finish() } {
            Ok(result) => this.bind_mut().result = result,
            Err(error) => {
                this.bind_mut().error = string(&error);
                this.signals().failed().emit(&error);
            }
        }
        let result = this.bind().get_result();
        this.signals().finished().emit(&result);
        true
    }

    /// What `finished` gave; null until then.
    #[func]
    fn get_result(&self) -> Variant {
        self.result.clone()
    }

    /// From 0 to 1.
    #[func]
    fn get_progress(&self) -> f32 {
        self.pending.as_ref().map_or(1.0, |pending| pending.progress())
    }

    /// Asks the work to end early. It still finishes, with what it has.
    #[func]
    fn cancel(&self) {
        if let Some(pending) = &self.pending {
            pending.stop();
        }
    }

    /// Cancels work whose result is of no more use. It finishes with null, and does not fail.
    // It must still finish, since Godot leaks the variables of a function that awaits for ever.
    #[func]
    fn abandon(&mut self) {
        self.cancel();
        self.is_abandoned |= self.pending.is_some();
    }

    /// Abandons every task, and finishes them all at once. Call it before freeing nodes that may be
    /// awaiting one, as when the game quits, or Godot reports their variables as leaked.
    #[func]
    fn abandon_all() {
        let Some(tree) = Engine::singleton().get_main_loop() else { return };
        for connection in
            Signal::from_object_signal(&tree, "process_frame").connections().iter_shared()
        {
            let listener =
                connection.at("callable").try_to::<Callable>().ok().and_then(|call| call.object());
            if let Some(Ok(mut task)) = listener.map(Gd::try_cast::<Self>) {
                task.bind_mut().abandon();
                task.bind_mut().pending = None;
                Self::follow_frames(&task, false);
                task.signals().finished().emit(&Variant::nil());
            }
        }
    }

    /// The main loop holds the task through this call's argument, for as long as it runs.
    #[func(rename = _task_frame)]
    fn on_frame(task: Gd<Self>) {
        if !Self::poll(task.clone()) && !task.bind().is_abandoned {
            let share = task.bind().get_progress();
            task.signals().progressed().emit(share);
        }
    }
}

impl XiangqiTask {
    /// `describe` makes the script's result, or the sentence about a failure, on the main thread.
    pub(crate) fn of<T: Send + 'static, R: ToGodot + 'static>(
        job: Job<T>,
        describe: impl FnOnce(T) -> Result<R, String> + Send + 'static,
    ) -> Gd<Self> {
        let task = Gd::from_init_fn(|base| Self {
            error: GString::new(),
            is_abandoned: false,
            pending: Some(Box::new(Work { job, describe })),
            result: Variant::nil(),
            base,
        });
        Self::follow_frames(&task, true);
        task
    }

    /// For work that cannot even begin. It fails a moment later, once its caller awaits it.
    pub(crate) fn refused(error: String) -> Gd<Self> {
        Self::of(Job::start(|_| ()), |()| Err::<bool, _>(error))
    }

    /// A task that is made on another thread has to be polled.
    fn follow_frames(task: &Gd<Self>, is_wanted: bool) {
        let main_loop = Engine::singleton().get_main_loop();
        let Some(mut tree) = main_loop.filter(|_| godot::init::is_main_thread()) else { return };
        let on_frame = task.callable("_task_frame");
        if is_wanted {
            tree.connect("process_frame", &on_frame.bind(&[task.to_variant()]));
        } else if tree.is_connected("process_frame", &on_frame) {
            tree.disconnect("process_frame", &on_frame);
        }
    }
}
