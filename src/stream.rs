//! Work on many threads, with results in input order and flat memory.
//!
//! [`Job::stream`](crate::jobs::Job::stream) is all that most programs need. These are the parts that it is made of.

use std::collections::VecDeque;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// Each thread may run this many results ahead of the oldest unfinished item.
const RESULTS_AHEAD: usize = 8;

/// Runs `work` on each of `items`, on so many threads or for 0 on all cores, and passes what it emits to `sink` in the order of the items.
///
/// Items are drawn only as threads come free, and a result goes to `sink` as soon as all before it have, so endless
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
pub fn run_in_order<I, T: Send, E: Send>(
    threads: usize,
    items: impl Iterator<Item = I> + Send,
    work: impl Fn(I, &mut Emitter<'_, T>) + Sync,
    mut sink: impl FnMut(T) -> Result<(), E> + Send,
) -> Result<(), E> {
    let threads = threads_or_cores(threads);
    let mut failure = None;
    let mut deliver = |result| sink(result).map_err(|error| failure = Some(error)).is_ok();
    let queue = Queue { deliver: &mut deliver, oldest: 0, items: VecDeque::new(), held: 0, stopped: false };
    let order =
        Order { queue: Mutex::new(queue), advanced: Condvar::new(), room: threads.saturating_mul(RESULTS_AHEAD) };
    let items = Mutex::new(items.fuse().enumerate());

    let run = || {
        let _stop_on_panic = StopOnPanic(&order);
        while !order.lock().stopped {
            let Some((number, item)) = items.lock().ok().and_then(|mut items| items.next()) else { break };
            work(item, &mut Emitter { emit: &|result| order.emit(number, result) });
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

/// Takes the results of one item of [`run_in_order`].
#[allow(missing_debug_implementations, reason = "it is only a channel")]
pub struct Emitter<'a, T> {
    emit: &'a dyn Fn(T) -> ControlFlow<()>,
}

impl<T> Emitter<'_, T> {
    /// Passes a result on, waiting if this item is far ahead of an earlier one. It breaks once the run has ended.
    pub fn emit(&mut self, result: T) -> ControlFlow<()> {
        (self.emit)(result)
    }
}

/// The number of puzzles to take at once. It grows while batches are quick, which keeps the solver's vector lanes full.
/// It shrinks when they are slow, which spreads them over the threads and keeps the answers coming.
#[derive(Debug)]
#[doc(hidden)]
pub struct BatchSize {
    size: AtomicUsize,
    most: usize,
}

impl BatchSize {
    /// A batch that takes about this long is as large as it should be.
    const QUICK: Duration = Duration::from_millis(25);

    /// It starts at 1, and never grows beyond `most`.
    pub fn new(most: usize) -> Self {
        Self { size: AtomicUsize::new(1), most: most.max(1) }
    }

    /// The size of the next batch.
    pub fn get(&self) -> usize {
        self.size.load(Ordering::Relaxed)
    }

    /// Takes note of how long a batch took. `least` is the size below which such a batch would be no quicker.
    pub fn adapt(&self, took: Duration, least: usize) {
        let size = match Self::QUICK.div_duration_f32(took) {
            4.0.. => self.get().saturating_mul(4),
            1.0.. => self.get().saturating_mul(2),
            0.25.. => self.get(),
            _ => self.get() / 4,
        };
        self.size.store(size.max(least).clamp(1, self.most), Ordering::Relaxed);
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
    /// The number of the oldest unfinished item, which is the front of `items`.
    oldest: usize,
    items: VecDeque<Progress<T>>,
    /// The number of results in `items`.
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

    /// Locks the queue once item `number` may add to it.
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
        while let Some(front) = queue.items.front_mut() {
            let (results, finished) = (std::mem::take(&mut front.results), front.finished);
            queue.held -= results.len();
            queue.stopped = queue.stopped || !results.into_iter().all(&mut queue.deliver);
            if !finished {
                break;
            }
            queue.items.pop_front();
            queue.oldest += 1;
        }
        self.advanced.notify_all();
        if queue.stopped { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

impl<T> Queue<'_, T> {
    fn progress(&mut self, number: usize) -> &mut Progress<T> {
        let index = number - self.oldest;
        let length = self.items.len().max(index + 1);
        self.items.resize_with(length, || Progress { results: Vec::new(), finished: false });
        &mut self.items[index]
    }
}

/// Wakes the other threads when this one panics, since they would wait for its item for ever.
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
#[doc(hidden)]
pub fn threads_or_cores(asked: usize) -> usize {
    NonZeroUsize::new(asked).or_else(|| std::thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get)
}
