//! Unfinished work, and how a change to it is kept when another instance has changed it too.

/// A game or a drawing.
pub trait Work: Clone {
    /// Whether both are of one level or list, so that opening it could resume either.
    fn shares_slot_with(&self, other: &Self) -> bool;

    /// Whether nothing is lost if this replaces `other`.
    fn includes(&self, other: &Self) -> bool;

    fn is_same_as(&self, other: &Self) -> bool {
        self.includes(other) && other.includes(self)
    }
}

/// It replaces only what it was made from. What another instance made of that is kept beside it.
#[derive(Clone, Debug)]
pub struct Revision<W> {
    /// As this instance last saw or saved it.
    pub old: Option<W>,
    /// `None` once there is nothing to resume.
    pub new: Option<W>,
}

impl<W: Work> Revision<W> {
    /// The step from `kept` to `new`, which `kept` then becomes.
    pub fn advancing(kept: &mut Option<W>, new: Option<W>) -> Self {
        Self { old: std::mem::replace(kept, new.clone()), new }
    }

    pub const fn removing(work: W) -> Self {
        Self { old: Some(work), new: None }
    }

    /// `kept` is latest first.
    pub(super) fn apply(&self, kept: &mut Vec<W>) {
        kept.retain(|work| !self.is_made_from(work) && !self.includes(work));
        kept.splice(..0, self.new.clone());
    }

    /// Whether it would leave a second version in `kept`.
    pub(super) fn forks(&self, kept: &[W]) -> bool {
        let is_rival = |work: &W| {
            self.new.as_ref().is_some_and(|new| new.shares_slot_with(work)) && !self.includes(work)
        };
        !kept.iter().any(|work| self.is_made_from(work)) && kept.iter().any(is_rival)
    }

    /// This and `later` in one, if that goes on from here.
    pub(super) fn followed_by(&self, later: &Self) -> Option<Self> {
        let is_next = later.is_made_from(self.new.as_ref()?);
        is_next.then(|| Self { old: self.old.clone(), new: later.new.clone() })
    }

    pub(super) const fn is_empty(&self) -> bool {
        self.old.is_none() && self.new.is_none()
    }

    fn is_made_from(&self, work: &W) -> bool {
        self.old.as_ref().is_some_and(|old| old.is_same_as(work))
    }

    fn includes(&self, work: &W) -> bool {
        self.new.as_ref().is_some_and(|new| new.includes(work))
    }
}
