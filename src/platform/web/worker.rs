//! A job's line to a Worker, which `assets/web/jobs.js` keeps.

use super::{ask, try_ask};
use crate::platform::jobs::{Line, Silence};
use crate::rules::job::{self, Report};

pub struct Worker {
    ticket: String,
}

impl Line for Worker {
    fn open(request: Vec<u8>) -> Self {
        let ticket = try_ask("startJob", &request).ok().flatten().unwrap_or_default();
        Self { ticket: String::from_utf8_lossy(&ticket).into_owned() }
    }

    fn keep_running(&mut self) {
        ask(&format!("keepRunning {}", self.ticket), "");
    }

    fn receive(&mut self) -> Result<Option<Report>, Silence> {
        if let Ok(Some(report)) = try_ask(&format!("jobReport {}", self.ticket), &[]) {
            return Ok(Some(job::decode(&report)));
        }
        match ask(&format!("jobState {}", self.ticket), "").as_deref() {
            Some("running") => Ok(None),
            Some("fetching") => Err(Silence::Fetching),
            Some("unreachable") => Err(Silence::Unreachable),
            _ => Err(Silence::Crashed),
        }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        ask(&format!("endJob {}", self.ticket), "");
    }
}
