//! The one thing that can be wrong with a setup.

use crate::config::SlidingConfig;
use crate::names;
use crate::position::NEUTRON;
use tablas_game_text::Voice;
use tablas_plugin::{Fault, Setup, Site};
use tablas_text::{Message, message};

/// A setup has no neutron, or several.
pub(crate) struct NeutronCount {
    sites: Vec<Site>,
}

impl NeutronCount {
    pub fn if_wrong(setup: &Setup) -> Option<NeutronCount> {
        let sites: Vec<Site> = setup.sites_of(NEUTRON).collect();
        if sites.len() == 1 {
            None
        } else {
            Some(NeutronCount { sites })
        }
    }

    pub fn into_fault(self, config: &SlidingConfig, voice: &Voice) -> Fault {
        let neutron: Message = names::neutron(voice);
        let squares: Vec<String> = self.sites.iter().map(|site| config.name(site.0.into())).collect();
        let message: Message = match squares.len() {
            0 => message!("sliding-no-neutron", neutron),
            count => message!("sliding-several-neutrons", neutron, count, squares),
        };
        Fault::new(voice.say(&message), self.sites)
    }
}
