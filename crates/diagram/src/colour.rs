//! Colours, and the mixing of them.

/// Red, green, blue, and opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Colour(pub [u8; 4]);

impl Colour {
    pub(crate) const NONE: Colour = Colour([0; 4]);
    pub(crate) const WHITE: Colour = Colour::hex(0xffffff);
    pub(crate) const BLACK: Colour = Colour::hex(0x000000);
    const NEARLY_BLACK: Colour = Colour::hex(0x1d1b18);

    pub(crate) const fn hex(rgb: u32) -> Colour {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Colour::opaque([red, green, blue])
    }

    pub(crate) const fn opaque([red, green, blue]: [u8; 3]) -> Colour {
        Colour([red, green, blue, u8::MAX])
    }

    pub(crate) fn alpha(self) -> u8 {
        let Colour([.., alpha]) = self;
        alpha
    }

    pub(crate) fn faded(self, opacity: f32) -> Colour {
        let Colour([red, green, blue, alpha]) = self;
        Colour([red, green, blue, (f32::from(alpha) * opacity) as u8])
    }

    /// A mixture with this share, from 0 to 1, of `other`.
    pub(crate) fn towards(self, other: Colour, share: f32) -> Colour {
        let mix = |own: u8, others: u8| (f32::from(own) * (1.0 - share) + f32::from(others) * share).round() as u8;
        Colour(std::array::from_fn(|channel| mix(self.0[channel], other.0[channel])))
    }

    pub(crate) fn darker(self, share: f32) -> Colour {
        self.towards(Colour::BLACK, share)
    }

    pub(crate) fn lighter(self, share: f32) -> Colour {
        self.towards(Colour::WHITE, share)
    }

    /// From 0 to white's 2,550, by the weights of luma in tenths.
    fn brightness(self) -> u32 {
        let [red, green, blue, _] = self.0.map(u32::from);
        3 * red + 6 * green + blue
    }

    pub(crate) fn is_light(self) -> bool {
        /// A little over half of white's.
        const LEAST: u32 = 1_400;

        self.brightness() > LEAST
    }

    /// Whether it would be lost on a dark screen.
    pub(crate) fn is_dark(self) -> bool {
        /// A third of white's.
        const MOST: u32 = 850;

        self.brightness() < MOST
    }

    /// Black or white, whichever shows on it.
    pub(crate) fn contrast(self) -> Colour {
        if self.is_light() {
            Colour::NEARLY_BLACK
        } else {
            Colour::WHITE
        }
    }
}
