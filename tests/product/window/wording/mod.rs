//! Every tab, menu and dialog in the smallest window: nothing is left in English, and nothing is cut off.

mod clipping;
mod painted;
mod routes;
mod tour;

mod translation;
