//! The processor time and memory of a process, with those that it has started.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// Finding new descendants means listing every process, so it is done less often.
const CENSUS: Duration = Duration::from_millis(500);

pub struct Usage {
    system: System,
    first: Pid,
    /// The milliseconds of each member, including those that have ended.
    times: BTreeMap<Pid, u64>,
    counted: Instant,
    /// In bytes.
    pub memory: u64,
}

impl Usage {
    pub fn of(process: u32) -> Usage {
        Usage {
            system: System::new(),
            first: Pid::from_u32(process),
            times: BTreeMap::from([(Pid::from_u32(process), 0)]),
            counted: Instant::now(),
            memory: 0,
        }
    }

    pub fn time(&self) -> Duration {
        Duration::from_millis(self.times.values().sum())
    }

    pub fn refresh(&mut self) {
        let nothing = ProcessRefreshKind::nothing().without_tasks();
        if self.counted.elapsed() > CENSUS {
            self.counted = Instant::now();
            (self.system).refresh_processes_specifics(ProcessesToUpdate::All, true, nothing);
            while let Some(child) = self.new_descendant() {
                self.times.insert(child, 0);
            }
        }
        let members: Vec<Pid> = self.times.keys().copied().collect();
        let (members, wanted) = (
            ProcessesToUpdate::Some(&members),
            nothing.with_cpu().with_memory(),
        );
        self.system
            .refresh_processes_specifics(members, true, wanted);
        self.memory = 0;
        for (&member, time) in &mut self.times {
            if let Some(process) = self.system.process(member) {
                *time = process.accumulated_cpu_time().max(*time);
                self.memory += process.memory();
            }
        }
    }

    fn new_descendant(&self) -> Option<Pid> {
        let is_member = |process: Pid| self.times.contains_key(&process);
        // On Windows an orphan keeps its parent's number, which may since have gone to one of ours.
        let started = self.system.process(self.first)?.start_time();
        let mut processes = self.system.processes().values();
        let child = processes.find(|it| {
            !is_member(it.pid()) && it.parent().is_some_and(is_member) && it.start_time() >= started
        });
        child.map(sysinfo::Process::pid)
    }
}
