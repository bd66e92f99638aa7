//! The window on the canvas of a web page.

use crate::window::Window;
use eframe::egui::accesskit::{Node, TreeUpdate};
use eframe::egui::{Context, FullOutput, Plugin, Ui};
use eframe::wasm_bindgen::JsValue;
use eframe::web_sys::HtmlCanvasElement;
use eframe::{AppCreator, Frame, WebOptions, WebRunner};
use std::any::Any;
use std::sync::Arc;
use tablas_app::{App, AppError, Waker};

/// A window that is running in a page.
pub struct PageCanvas {
    runner: WebRunner,
}

struct WindowInPage {
    window: Window,
    context: Context,
    after_update: Box<dyn Fn(&mut App)>,
}

impl PageCanvas {
    /// Shows the app that `open` makes. `after_update` is called whenever that may have something for the page.
    pub async fn start(
        canvas: HtmlCanvasElement,
        open: impl FnOnce(Waker) -> Result<App, AppError> + 'static,
        after_update: impl Fn(&mut App) + 'static,
    ) -> Result<PageCanvas, JsValue> {
        let create: AppCreator<'static> = Box::new(move |creation| {
            let context: Context = creation.egui_ctx.clone();
            // A page cannot close itself.
            context.options_mut(|options| options.quit_shortcuts.clear());
            context.add_plugin(WidgetList::default());

            let woken: Context = context.clone();
            let app: App = open(Arc::new(move || woken.request_repaint()))?;
            Ok(Box::new(WindowInPage {
                window: Window::with_app(&context, app),
                context,
                after_update: Box::new(after_update),
            }))
        });
        let runner = WebRunner::new();
        runner.start(canvas, WebOptions::default(), create).await?;
        Ok(PageCanvas { runner })
    }

    /// Reads the app or acts on it, between frames. It gives nothing once the window has crashed.
    pub fn with_app<T>(&self, visit: impl FnOnce(&mut App) -> T) -> Option<T> {
        let mut page = self.runner.app_mut::<WindowInPage>()?;
        page.context.request_repaint();
        Some(visit(page.window.app_mut()))
    }

    /// The label of each widget, with its left, top, right and bottom edges in the page's pixels.
    ///
    /// A canvas has no elements for a script to find. The list is kept only from the first call on, which gives none.
    pub fn widgets(&self) -> Vec<(String, [f64; 4])> {
        let Some(page) = self.runner.app_mut::<WindowInPage>() else {
            return Vec::new();
        };
        page.context.enable_accesskit();
        page.context.request_repaint();
        let zoom: f64 = page.context.zoom_factor().into();
        let labelled = |(_, node): &(_, Node)| {
            let area = node.bounds()?;
            let label: &str = node.label().or(node.value())?;
            Some((
                label.to_owned(),
                [area.x0, area.y0, area.x1, area.y1].map(|edge| edge * zoom),
            ))
        };
        let list = |list: &mut WidgetList| {
            list.0
                .iter()
                .flat_map(|tree| &tree.nodes)
                .filter_map(labelled)
                .collect()
        };
        page.context.with_plugin(list).unwrap_or_default()
    }
}

impl eframe::App for WindowInPage {
    fn logic(&mut self, context: &Context, _frame: &mut Frame) {
        self.window.tick(context);
        (self.after_update)(self.window.app_mut());
    }

    fn ui(&mut self, ui: &mut Ui, _frame: &mut Frame) {
        self.window.show(ui);
        (self.after_update)(self.window.app_mut());
    }

    fn as_any_mut(&mut self) -> Option<&mut dyn Any> {
        Some(self)
    }
}

/// What a screen reader would have been told of the last frame.
#[derive(Default)]
struct WidgetList(Option<TreeUpdate>);

impl Plugin for WidgetList {
    fn debug_name(&self) -> &'static str {
        "widget list"
    }

    fn output_hook(&mut self, _context: &Context, output: &mut FullOutput) {
        self.0 = output.platform_output.accesskit_update.take();
    }
}
