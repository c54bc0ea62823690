//! Whether the page looks for the fewest moves or the fewest taps.
//!
//! The address has the last word. Where it is silent, a link's board is solved in moves, as its
//! sender saw it, and the user's own as they last chose.

use super::asked::{address_with, is_linked};
use super::page::SolvePage;
use crate::puzzle::Metric;
use crate::state::services::Services;

impl SolvePage {
    /// Each metric keeps its own answer and place, so nothing is lost by trying the other.
    pub(super) fn choose_metric(&mut self, metric: Metric, services: &mut Services) {
        services.storage().change_settings(|settings| settings.metric = metric);
        let has_changed = std::mem::replace(&mut self.metric, metric) != metric;
        self.name_metric(services);
        if has_changed {
            let was_solving = self.solving().is_some();
            self.renew_work(services);
            if was_solving {
                self.solve(services);
            }
        }
    }

    pub(super) fn name_metric(&self, services: &mut Services) {
        if services.route.metric() != self.metric_to_name(services) {
            let address = self.address_with_metric(services);
            services.rewrite_address(address);
        }
    }

    pub(super) fn address_with_metric(&self, services: &mut Services) -> String {
        let own = self.metric_to_name(services).map(|metric| format!("metric={metric}"));
        address_with(&services.route, &["metric"], &own.unwrap_or_default())
    }

    /// So that a reload finds it, whatever another tab has chosen meanwhile.
    fn metric_to_name(&self, services: &mut Services) -> Option<Metric> {
        let goes_without_saying = [self.metric, unnamed_metric(services)] == [Metric::Moves; 2];
        (!goes_without_saying).then_some(self.metric)
    }
}

pub(super) fn asked_metric(services: &mut Services) -> Metric {
    services.route.metric().unwrap_or_else(|| unnamed_metric(services))
}

fn unnamed_metric(services: &mut Services) -> Metric {
    if is_linked(services) { Metric::Moves } else { services.storage().settings().metric }
}
