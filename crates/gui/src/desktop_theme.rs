//! Whether the desktop is light or dark, on systems where the window library does not say.

use eframe::egui::{Context, Theme};

/// Makes "As the device" follow the desktop from now on. A desktop that has no preference is light.
pub fn follow(context: &Context) {
    set(context, Theme::Light);
    #[cfg(all(unix, not(target_vendor = "apple")))]
    {
        let context: Context = context.clone();
        // Without a thread, a session bus or a portal, the window simply stays light.
        let _ = std::thread::Builder::new().spawn(move || portal::listen(|theme| set(&context, theme)));
    }
}

fn set(context: &Context, theme: Theme) {
    context.options_mut(|options| options.fallback_theme = theme);
    context.request_repaint();
}

/// The settings portal of freedesktop.org, which GNOME, KDE and most other desktops provide.
#[cfg(all(unix, not(target_vendor = "apple")))]
mod portal {
    use eframe::egui::Theme;
    use zbus::blocking::{Connection, Proxy};
    use zbus::zvariant::{OwnedValue, Value};

    const NAMESPACE: &str = "org.freedesktop.appearance";
    const KEY: &str = "color-scheme";
    const PREFERS_DARK: u32 = 1;

    /// Tells of the theme as it is, and then of each change.
    pub fn listen(changed: impl Fn(Theme)) -> zbus::Result<()> {
        let connection = Connection::session()?;
        let service = "org.freedesktop.portal.Desktop";
        let settings = Proxy::new(
            &connection,
            service,
            "/org/freedesktop/portal/desktop",
            "org.freedesktop.portal.Settings",
        )?;
        let signals = settings.receive_signal_with_args("SettingChanged", &[(0, NAMESPACE), (1, KEY)])?;
        // A portal that is not up yet may still signal later.
        if let Ok(value) = settings.call::<_, _, OwnedValue>("Read", &(NAMESPACE, KEY)) {
            changed(theme_of(&value));
        }
        for signal in signals {
            let (_, _, value): (String, String, OwnedValue) = signal.body().deserialize()?;
            changed(theme_of(&value));
        }
        Ok(())
    }

    fn theme_of(value: &Value<'_>) -> Theme {
        match value {
            Value::Value(inner) => theme_of(inner),
            Value::U32(PREFERS_DARK) => Theme::Dark,
            _ => Theme::Light,
        }
    }
}
