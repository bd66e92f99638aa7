//! The rules for one choice of options, as a player reads them.

use crate::config::{Ban, SlidingConfig};
use crate::names;
use tablas_game_text::Voice;
use tablas_plugin::Player;
use tablas_text::{Message, message};

pub(crate) fn paragraphs(config: &SlidingConfig, voice: &Voice) -> [Message; 4] {
    let neutron: Message = names::neutron(voice);
    let soldier: Message = names::any_soldier(voice);
    [
        goal(config, voice, &neutron),
        turn(config, &neutron, &soldier),
        movement(config, &neutron, &soldier),
        blockades(config, &neutron, &soldier),
    ]
    .map(|sentences| Message::joined(" ", sentences))
}

fn goal(config: &SlidingConfig, voice: &Voice, neutron: &Message) -> Vec<Message> {
    let win: Message = if config.own_home_wins {
        message!("sliding-rule-own-home", neutron)
    } else {
        message!("sliding-rule-opponent-home", neutron)
    };
    let [white, black] = Player::BOTH.map(|player| voice.side(player));
    vec![
        win,
        message!("sliding-rule-homes", white, black, height = config.height),
    ]
}

fn turn(config: &SlidingConfig, neutron: &Message, soldier: &Message) -> Vec<Message> {
    let mut sentences: Vec<Message> = vec![message!("sliding-rule-turn", neutron, soldier)];
    if config.opens_with_soldier {
        sentences.push(message!("sliding-rule-opening", soldier));
    }
    sentences
}

fn movement(config: &SlidingConfig, neutron: &Message, soldier: &Message) -> Vec<Message> {
    let SlidingConfig {
        directions,
        neutron_reach,
        soldier_reach,
        ..
    } = config;
    let mut sentences: Vec<Message> = vec![
        message!("sliding-rule-lines", directions),
        message!("sliding-rule-reach", neutron, neutron_reach, soldier, soldier_reach),
        message!("sliding-rule-no-captures"),
    ];
    match config.ban {
        Ban::None => {}
        Ban::OpponentHome => sentences.push(message!("sliding-rule-ban-opponent-home", soldier)),
        Ban::BothHomes => sentences.push(message!("sliding-rule-ban-both-homes", soldier)),
    }
    sentences
}

fn blockades(config: &SlidingConfig, neutron: &Message, soldier: &Message) -> Vec<Message> {
    let trapped: Message = if config.skips_trapped {
        message!("sliding-rule-trapped-skips", neutron, soldier)
    } else {
        message!("sliding-rule-trapped-loses", neutron)
    };
    vec![trapped, message!("sliding-rule-blocked", soldier)]
}
