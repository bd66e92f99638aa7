//! The small parts that the views are made of.

pub mod buttons;
pub mod cards;
pub mod fields;
pub mod icons;
pub mod layout;
pub mod pieces;
pub mod report;
pub mod text;
