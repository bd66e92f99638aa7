//! A runner whose jobs get and give only JSON, as those of a web worker do.

use std::io;
use std::sync::Mutex;
use tablas_app::{Chore, Lane, Runner, Stepwise, WaitingJob};
use tablas_jobs::{Event, JobError, Report, reading_news, run};

pub struct ThroughJson(pub Stepwise);

impl Runner for ThroughJson {
    fn start_job(&self, job: WaitingJob) -> io::Result<()> {
        self.start_chore(Lane::Apart, Box::new(|| run_from_afar(job)))
    }

    fn start_chore(&self, lane: Lane, chore: Chore) -> io::Result<()> {
        self.0.start_chore(lane, chore)
    }
}

fn run_from_afar(job: WaitingJob) {
    let request = serde_json::from_str(&serde_json::to_string(job.request()).unwrap()).unwrap();
    let events: Mutex<Vec<Event>> = Mutex::default();
    let result = run(request, job.context(), &|event| events.lock().unwrap().push(event));

    let news = serde_json::to_string(&(events.into_inner().unwrap(), result)).unwrap();
    let (events, result): (Vec<Event>, Result<Report, JobError>) =
        reading_news(&job.context().catalog, || serde_json::from_str(&news).unwrap());
    for event in events {
        job.tell(event);
    }
    job.finish(result.map_err(Into::into));
}
