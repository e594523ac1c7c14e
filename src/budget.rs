//! How far a search may go.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use rayon::prelude::*;
use thiserror::Error;

/// What stopped a search: mostly, the part of its [`Budget`] that ran out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum Limit {
    /// The search was cancelled.
    #[error("cancelled")]
    Cancelled,
    /// It looked at as many positions as it might.
    #[error("out of nodes")]
    Nodes,
    /// It needed more memory than it might use.
    #[error("out of memory")]
    Memory,
    /// The board has more kinds of tile than the search can tell apart on so many cells.
    #[error("too many kinds of tile")]
    TileKinds,
}

/// Stops a search from another thread. Its clones are the same flag.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// Asks every search that holds this flag to stop.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) was called.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// What a search may spend. By default that is 512 MB and any number of nodes.
///
/// A search that is never cancelled gives the same verdict every time, and on every platform as
/// long as its memory lasts.
#[derive(Clone, Debug)]
pub struct Budget {
    nodes: u64,
    memory: usize,
    is_memory_strict: bool,
    has_every_core: bool,
    cancel: Cancel,
}

impl Default for Budget {
    fn default() -> Self {
        Self {
            nodes: u64::MAX,
            memory: 512 << 20,
            is_memory_strict: false,
            has_every_core: false,
            cancel: Cancel::default(),
        }
    }
}

impl Budget {
    /// Limits the work, counted in positions looked at: 10 to 40 million to the second.
    #[must_use]
    pub fn with_nodes(self, nodes: u64) -> Self {
        Self { nodes, ..self }
    }

    /// Limits the memory, in bytes.
    #[must_use]
    pub fn with_memory(self, bytes: usize) -> Self {
        Self { memory: bytes, ..self }
    }

    /// Ends the search as soon as its memory is short, where it would go on by slower means. So any
    /// other verdict is the one that more memory would give.
    #[must_use]
    pub fn with_strict_memory(self) -> Self {
        Self { is_memory_strict: true, ..self }
    }

    /// Lets a long search share its work among all cores, through `rayon`. That changes nothing but
    /// the time: the nodes, the memory and the verdict are the same.
    #[must_use]
    pub fn with_every_core(self) -> Self {
        Self { has_every_core: true, ..self }
    }

    /// Lets `cancel` stop the search.
    #[must_use]
    pub fn with_cancel(self, cancel: Cancel) -> Self {
        Self { cancel, ..self }
    }

    pub(crate) const fn nodes(&self) -> u64 {
        self.nodes
    }

    pub(crate) const fn memory(&self) -> usize {
        self.memory
    }

    pub(crate) const fn is_memory_strict(&self) -> bool {
        self.is_memory_strict
    }

    /// The results of `work` on each `share` of so many `items`, in order. It is told where its
    /// share starts.
    pub(crate) fn share_out<T: Sync, R: Send>(
        &self,
        items: &[T],
        share: usize,
        work: impl Fn(usize, &[T]) -> R + Sync,
    ) -> Vec<R> {
        let work = |(index, items)| work(index * share, items);
        if self.has_every_core && items.len() > 2 * share {
            items.par_chunks(share).enumerate().map(work).collect()
        } else {
            items.chunks(share).enumerate().map(work).collect()
        }
    }

    /// Whether a search may go on to look at its position number `nodes`.
    pub(crate) fn check(&self, nodes: u64) -> Result<(), Limit> {
        if self.cancel.is_cancelled() {
            Err(Limit::Cancelled)
        } else if nodes > self.nodes {
            Err(Limit::Nodes)
        } else {
            Ok(())
        }
    }
}
