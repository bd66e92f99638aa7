//! The one way in which many independent pieces of work are shared among threads.

use crate::error::EngineError;
use crate::threads::on_each_thread;
use std::iter::{Enumerate, Fuse};
use std::sync::Mutex;

/// Does `work` on each item, on `threads` threads of which this is one, and returns the results in the items' order.
///
/// An item is drawn only when a thread is free for it. So the items may be endless, and `take_while` stops the work
/// early. An error stops it too: the items already begun are finished, and the earliest one's error is returned.
///
/// ```
/// use tablas_engine::{EngineError, parallel_map};
///
/// let squares = parallel_map(1..=4, 2, |number: u32| Ok::<u32, EngineError>(number * number))?;
/// assert_eq!(squares, [1, 4, 9, 16]);
/// # Ok::<(), EngineError>(())
/// ```
pub fn parallel_map<Item, Output, Error>(
    items: impl Iterator<Item = Item> + Send,
    threads: usize,
    work: impl Fn(Item) -> Result<Output, Error> + Sync,
) -> Result<Vec<Output>, Error>
where
    Output: Send,
    Error: Send + From<EngineError>,
{
    parallel_map_with(items, threads, || (), |(), item| work(item))
}

/// [`parallel_map`], where each thread keeps what `new_scratch` makes from one item to the next.
pub(crate) fn parallel_map_with<Item, Scratch, Output, Error>(
    items: impl Iterator<Item = Item> + Send,
    threads: usize,
    new_scratch: impl Fn() -> Scratch + Sync,
    work: impl Fn(&mut Scratch, Item) -> Result<Output, Error> + Sync,
) -> Result<Vec<Output>, Error>
where
    Output: Send,
    Error: Send + From<EngineError>,
{
    let queue = WorkQueue::new(items);
    let shares = on_each_thread(threads, |_| {
        let mut scratch: Scratch = new_scratch();
        let mut share: Vec<(usize, Result<Output, Error>)> = Vec::new();
        while let Some((index, item)) = queue.take() {
            let result: Result<Output, Error> = work(&mut scratch, item);
            if result.is_err() {
                queue.close();
            }
            share.push((index, result));
        }
        share
    })?;

    let mut results: Vec<(usize, Result<Output, Error>)> = shares.into_iter().flatten().collect();
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}

/// The items that no thread has taken yet, with their indices. Nothing, once it is closed.
struct WorkQueue<Items>(Mutex<Option<Enumerate<Fuse<Items>>>>);

impl<Items: Iterator> WorkQueue<Items> {
    fn new(items: Items) -> WorkQueue<Items> {
        WorkQueue(Mutex::new(Some(items.fuse().enumerate())))
    }

    /// A panic in the items' own iterator closes the queue too.
    fn take(&self) -> Option<(usize, Items::Item)> {
        let mut waiting = self.0.lock().ok()?;
        waiting.as_mut()?.next()
    }

    fn close(&self) {
        if let Ok(mut waiting) = self.0.lock() {
            *waiting = None;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::Barrier;
    use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

    #[test]
    fn results_keep_the_order_of_the_items() {
        // The barrier makes the three threads take turns, so that no thread's share is a run of items.
        let barrier = Barrier::new(3);
        let doubled = parallel_map(0..30, 3, |number: u32| {
            barrier.wait();
            Ok::<u32, EngineError>(2 * number)
        });
        assert_eq!(doubled.unwrap(), Vec::from_iter((0..60).step_by(2)));
    }

    #[test]
    fn a_thread_keeps_its_scratch_from_item_to_item() {
        let add = |sum: &mut u32, number: u32| {
            *sum += number;
            Ok::<u32, EngineError>(*sum)
        };
        assert_eq!(parallel_map_with(1..=4, 1, || 0, add).unwrap(), [1, 3, 6, 10]);
    }

    #[test]
    fn endless_items_are_drawn_only_as_they_are_needed() {
        let enough = AtomicBool::new(false);
        let items = (0..).take_while(|_| !enough.load(Relaxed));
        let seen = parallel_map(items, 1, |number: u32| {
            enough.store(number == 3, Relaxed);
            Ok::<u32, EngineError>(number)
        });
        assert_eq!(seen.unwrap(), [0, 1, 2, 3]);
    }

    #[test]
    fn one_error_stops_every_thread() {
        let result = parallel_map(0.., 4, |megabytes: usize| match megabytes {
            5 => Err(EngineError::Memory { megabytes }),
            _ => Ok(()),
        });
        assert!(matches!(result, Err(EngineError::Memory { megabytes: 5 })));
    }

    #[test]
    fn of_several_errors_the_earliest_is_returned() {
        let barrier = Barrier::new(4);
        let result = parallel_map(0..4, 4, |megabytes: usize| {
            barrier.wait();
            Err::<(), EngineError>(EngineError::Memory { megabytes })
        });
        assert!(matches!(result, Err(EngineError::Memory { megabytes: 0 })));
    }
}
