//! Keeps a program to its own files, and off the network, with Linux's Landlock.

use std::path::PathBuf;
use std::{io, thread};

use landlock::{
    ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};
use rustix::thread::{CapabilitySet, CapabilitySets};

use super::readable;

/// The first that covers TCP. Later ones add signals, Unix sockets and UDP.
const NEEDED: ABI = ABI::V4;
const KNOWN: ABI = ABI::V10;
const DEVICES: [&str; 5] = ["/dev/null", "/dev/zero", "/dev/random", "/dev/urandom", "/dev/tty"];

pub struct Confinement {
    readable: Vec<PathBuf>,
}

impl Confinement {
    /// A program may read the system, the toolchains that `commands` could use, and what is `allowed`,
    /// but no `private` folder that lies within those.
    pub fn new(commands: &[&str], allowed: &[PathBuf], private: &[PathBuf]) -> Self {
        Self { readable: readable::paths(commands, allowed, private) }
    }

    /// Why it would not hold here. As much of it as can be is enforced even so.
    pub fn shortfall() -> Option<&'static str> {
        let strict = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
        let made = strict.handle_access(AccessNet::from_all(NEEDED)).and_then(Ruleset::create);
        made.is_err().then_some("that takes Landlock, in Linux 6.7 or later")
    }

    /// Landlock binds a thread and what it starts, so `spawn` gets a thread of its own.
    pub(super) fn around<T: Send>(
        &self,
        writable: &[PathBuf],
        spawn: impl FnOnce() -> io::Result<T> + Send,
    ) -> io::Result<T> {
        let confined = || {
            self.restrict_this_thread(writable).map_err(io::Error::other)?;
            // Root could otherwise read our environment in `/proc`.
            let none = CapabilitySet::empty();
            let sets = CapabilitySets { effective: none, permitted: none, inheritable: none };
            rustix::thread::set_capabilities(None, sets)?;
            spawn()
        };
        thread::scope(|scope| scope.spawn(confined).join())
            .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }

    fn restrict_this_thread(&self, writable: &[PathBuf]) -> Result<(), RulesetError> {
        Ruleset::default()
            .handle_access(AccessFs::from_all(KNOWN))?
            .handle_access(AccessNet::from_all(KNOWN))?
            .scope(Scope::from_all(KNOWN))?
            .create()?
            .add_rules(path_beneath_rules(&self.readable, AccessFs::from_read(KNOWN)))?
            .add_rules(path_beneath_rules(DEVICES, AccessFs::from_all(KNOWN)))?
            .add_rules(path_beneath_rules(writable, AccessFs::from_all(KNOWN)))?
            .restrict_self()
            .map(drop)
    }
}
