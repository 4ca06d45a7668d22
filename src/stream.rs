//! Work on many threads, with results in input order and flat memory.

use std::collections::VecDeque;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

/// Each thread may run this many results ahead of the oldest unfinished job.
const RESULTS_AHEAD: usize = 8;

/// Runs `work` on each of `jobs`, on `threads` threads, and passes what it emits to `sink` in the order of the jobs.
///
/// Jobs are drawn only as threads come free, and a result goes to `sink` as soon as all before it have, so endless
/// input streams through in flat memory. The first error from `sink` ends the run and is returned.
///
/// ```
/// let mut squares = Vec::new();
/// ninefold::stream::run_in_order(4, 1..=5, |n, emitter| _ = emitter.emit(n * n), |square| {
///     squares.push(square);
///     Ok::<(), std::io::Error>(())
/// })?;
/// assert_eq!(squares, [1, 4, 9, 16, 25]);
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn run_in_order<J, T: Send, E: Send>(
    threads: usize,
    jobs: impl Iterator<Item = J> + Send,
    work: impl Fn(J, &mut Emitter<'_, T>) + Sync,
    mut sink: impl FnMut(T) -> Result<(), E> + Send,
) -> Result<(), E> {
    let mut failure = None;
    let mut deliver = |result| sink(result).map_err(|error| failure = Some(error)).is_ok();
    let queue = Queue { deliver: &mut deliver, oldest: 0, jobs: VecDeque::new(), held: 0, stopped: false };
    let order =
        Order { queue: Mutex::new(queue), advanced: Condvar::new(), room: threads.saturating_mul(RESULTS_AHEAD) };
    let jobs = Mutex::new(jobs.fuse().enumerate());

    let run = || {
        let _stop_on_panic = StopOnPanic(&order);
        while !order.lock().stopped {
            let Some((number, job)) = jobs.lock().ok().and_then(|mut jobs| jobs.next()) else { break };
            work(job, &mut Emitter { emit: &|result| order.emit(number, result) });
            order.finish(number);
        }
    };
    on_threads(threads, run);
    failure.map_or(Ok(()), Err)
}

/// Runs `work` on so many threads, this one among them. If the system refuses one, the others must do its share.
pub(crate) fn on_threads(threads: usize, work: impl Fn() + Sync) {
    std::thread::scope(|scope| {
        (1..threads).try_for_each(|_| std::thread::Builder::new().spawn_scoped(scope, &work).ok().map(drop));
        work();
    });
}

/// Takes the results of one job of [`run_in_order`].
#[allow(missing_debug_implementations, reason = "it is only a channel")]
pub struct Emitter<'a, T> {
    emit: &'a dyn Fn(T) -> ControlFlow<()>,
}

impl<T> Emitter<'_, T> {
    /// Passes a result on, waiting if this job is far ahead of an earlier one. It breaks once the run has ended.
    pub fn emit(&mut self, result: T) -> ControlFlow<()> {
        (self.emit)(result)
    }
}

struct Order<'a, T> {
    queue: Mutex<Queue<'a, T>>,
    advanced: Condvar,
    room: usize,
}

struct Queue<'a, T> {
    /// Returns whether to go on.
    deliver: &'a mut (dyn FnMut(T) -> bool + Send),
    /// The number of the oldest unfinished job, which is the front of `jobs`.
    oldest: usize,
    jobs: VecDeque<Progress<T>>,
    /// The number of results in `jobs`.
    held: usize,
    stopped: bool,
}

struct Progress<T> {
    results: Vec<T>,
    finished: bool,
}

impl<'a, T> Order<'a, T> {
    fn lock(&self) -> MutexGuard<'_, Queue<'a, T>> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Locks the queue once job `number` may add to it.
    fn turn_of(&self, number: usize) -> MutexGuard<'_, Queue<'a, T>> {
        let must_wait = |queue: &mut Queue<T>| {
            !queue.stopped && number != queue.oldest && queue.held.max(number - queue.oldest) >= self.room
        };
        self.advanced.wait_while(self.lock(), must_wait).unwrap_or_else(PoisonError::into_inner)
    }

    fn emit(&self, number: usize, result: T) -> ControlFlow<()> {
        let mut queue = self.turn_of(number);
        queue.progress(number).results.push(result);
        queue.held += 1;
        self.advance(queue)
    }

    fn finish(&self, number: usize) {
        let mut queue = self.turn_of(number);
        queue.progress(number).finished = true;
        _ = self.advance(queue);
    }

    /// Delivers every result whose turn has come.
    fn advance(&self, mut queue: MutexGuard<'_, Queue<'a, T>>) -> ControlFlow<()> {
        while let Some(front) = queue.jobs.front_mut() {
            let (results, finished) = (std::mem::take(&mut front.results), front.finished);
            queue.held -= results.len();
            queue.stopped = queue.stopped || !results.into_iter().all(&mut queue.deliver);
            if !finished {
                break;
            }
            queue.jobs.pop_front();
            queue.oldest += 1;
        }
        self.advanced.notify_all();
        if queue.stopped { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

impl<T> Queue<'_, T> {
    fn progress(&mut self, number: usize) -> &mut Progress<T> {
        let index = number - self.oldest;
        let length = self.jobs.len().max(index + 1);
        self.jobs.resize_with(length, || Progress { results: Vec::new(), finished: false });
        &mut self.jobs[index]
    }
}

/// Wakes the other threads when this one panics, since they would wait for its job for ever.
struct StopOnPanic<'o, 'a, T>(&'o Order<'a, T>);

impl<T> Drop for StopOnPanic<'_, '_, T> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.0.lock().stopped = true;
            self.0.advanced.notify_all();
        }
    }
}

/// So many threads as were asked for, or for 0 one for each core.
pub fn threads_or_cores(asked: usize) -> usize {
    NonZeroUsize::new(asked).or_else(|| std::thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get)
}
