//! The two ways to get pixels onto the display.

use sdl2::EventPump;
use sdl2::pixels::PixelFormatEnum;
use sdl2::video::Window;

use super::picture::Picture;
use super::renderer::Renderer;
use crate::gfx::{Rect, Size};

/// A window, and the way in which it is painted.
pub enum Surface {
    /// Paints straight into the window's memory. Without a graphics card, a renderer is slow.
    Direct(Window),
    /// Paints through a texture, with vsync if the driver supports it.
    Rendered(Renderer),
}

impl Surface {
    /// Makes a window with `open`, and another if the first cannot be painted directly.
    pub fn new(
        open: impl Fn() -> Result<Window, String>,
        video_driver: &str,
        pump: &EventPump,
    ) -> Result<Self, String> {
        let is_renderer_requested =
            std::env::var_os("SDL_RENDER_DRIVER").is_some_and(|driver| driver != "software");
        if video_driver == "x11" && !is_renderer_requested && !crate::store::has_graphics_card() {
            sdl2::hint::set("SDL_FRAMEBUFFER_ACCELERATION", "0");
            let window = open()?;
            let format = window.surface(pump).map(|surface| surface.pixel_format_enum());
            if matches!(format, Ok(PixelFormatEnum::RGB888 | PixelFormatEnum::ARGB8888)) {
                return Ok(Self::Direct(window));
            }
        }
        Renderer::new(open()?).map(Self::Rendered)
    }

    pub fn window(&self) -> &Window {
        match self {
            Self::Direct(window) => window,
            Self::Rendered(renderer) => renderer.window(),
        }
    }

    /// Another handle to the same window, as the `sdl2` crate's setters need a mutable one.
    pub fn window_handle(&self) -> Window {
        self.window().clone()
    }

    /// The size to paint, in physical pixels.
    pub fn size(&self, pump: &EventPump) -> Result<Size, String> {
        match self {
            Self::Direct(window) => {
                window.surface(pump).map(|surface| Size::new(surface.width(), surface.height()))
            }
            Self::Rendered(renderer) => renderer.size(),
        }
    }

    /// Shows these parts of the picture.
    pub fn present(
        &mut self,
        picture: &Picture,
        dirty_rects: &[Rect],
        pump: &EventPump,
    ) -> Result<(), String> {
        match self {
            Self::Direct(_) if dirty_rects.is_empty() => Ok(()),
            Self::Direct(window) => {
                let mut surface = window.surface(pump)?;
                if Size::new(surface.width(), surface.height()) != picture.viewport.window {
                    return Err("the window's size changed while it was drawn".into());
                }
                let pitch = surface.pitch() as usize;
                surface.with_lock_mut(|pixels| {
                    for &part in dirty_rects {
                        let byte_offset = part.y as usize * pitch + part.x as usize * 4;
                        picture.paint(part, &mut pixels[byte_offset..], pitch);
                    }
                });
                let to_sdl_rect = |part: &Rect| {
                    sdl2::rect::Rect::new(part.x, part.y, part.width as u32, part.height as u32)
                };
                surface
                    .update_window_rects(&dirty_rects.iter().map(to_sdl_rect).collect::<Vec<_>>())
            }
            Self::Rendered(renderer) => {
                // A full repaint may be due to a new size or a lost device, and both need a new
                // texture.
                if dirty_rects == [picture.viewport.window.rect()] {
                    renderer.new_texture(picture.viewport.window)?;
                }
                for &part in dirty_rects {
                    renderer.update(part, |pixels, pitch| picture.paint(part, pixels, pitch))?;
                }
                renderer.present()
            }
        }
    }
}
