//! `ninefold study`: the textbook solver, and the experiments of Peter Norvig's essay.

mod args;
mod compare;
mod plot;
mod sample;
mod setting;
mod sources;
mod summary;
mod trial;
mod watch;

use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Result, ensure};
pub use args::Args;
use args::Experiment;
use ninefold::textbook::ValueOrder;
use setting::Setting;
use sources::{RandomPuzzles, Repeated};

use crate::run;
use crate::source::Source;

pub fn run(args: &Args) -> Result<ExitCode> {
    let seed = args.run.seed();
    match args.random {
        Some(count) => {
            run_on(RandomPuzzles::new(args.input.options()?.layout(args.size)?, args.clues, count, seed)?, args, seed)
        }
        None => run_on(args.input.open()?, args, seed),
    }
}

fn run_on(source: impl Source, args: &Args, seed: u64) -> Result<ExitCode> {
    let experiment = &args.experiment;
    let source = &mut Repeated::new(source, experiment.repeat.unwrap_or(1));
    if experiment.compare {
        let comparison = compare::Comparison::new(args, seed);
        return run::run(source, &args.run, &comparison, &mut comparison.table());
    }
    ensure!(args.cell_order.len() <= 1 && args.value_order.len() <= 1, "several orders need --compare");
    ensure!(args.rules.len() <= 1, "several --rules need --compare; join the rules of one run with commas");
    let usual_order = if experiment.repeat.is_some() { ValueOrder::Random } else { ValueOrder::default() };
    let rules = args.rules.first().cloned().unwrap_or_default();
    let orders = (
        args.cell_order.first().copied().unwrap_or_default(),
        args.value_order.first().copied().unwrap_or(usual_order),
    );
    // A replay spends its time waiting.
    let timeout = args.run.timeout.or((!args.animate).then_some(Duration::from_secs(10)));
    let mut setting = Setting::new(rules, orders, seed, timeout);
    setting.request.no_search = args.no_search;
    let Experiment { summary, slower_than, growth, repeat, plot, .. } = experiment;
    if *summary || *growth || slower_than.is_some() || repeat.is_some() || plot.is_some() {
        let uses_chance = args.random.is_some() || *growth || setting.request.value_order == ValueOrder::Random;
        let mut report = summary::Summary::new(&setting, experiment, uses_chance);
        return run::run(source, &args.run, &summary::Measure { setting: &setting, experiment }, &mut report);
    }
    run::run(source, &args.run, &trial::Study::new(setting, args)?, &mut ())
}
