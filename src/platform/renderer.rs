//! SDL's renderer with one texture. The `sdl2` crate's own wrapper needs SDL 2.28 to link, which
//! Debian 12 and Ubuntu 22.04 do not have.

use std::ffi::c_int;
use std::ptr::{self, NonNull};

use sdl2::pixels::PixelFormatEnum;
use sdl2::render::TextureAccess;
use sdl2::sys;
use sdl2::video::Window;

use crate::gfx::{Rect, Size};

/// A texture this small is refused only for other reasons, such as a lost device.
const ALWAYS_SUPPORTED_TEXTURE_SIDE: i32 = 512;

/// A window with its renderer. The pointers are valid from `new` until `drop`, because the window
/// is private and so outlives them. Raw pointers also keep this type on SDL's thread.
pub struct Renderer {
    window: Window,
    renderer: NonNull<sys::SDL_Renderer>,
    /// The texture, which is null until `new_texture`. SDL returns an error for a null texture.
    texture: *mut sys::SDL_Texture,
    /// The largest texture worth trying. It shrinks each time that the graphics card refuses one.
    max_texture_size: Option<Size>,
}

fn status_to_result(status: c_int) -> Result<(), String> {
    if status == 0 { Ok(()) } else { Err(sdl2::get_error()) }
}

impl Renderer {
    /// Creates the best renderer that SDL has, with vsync if possible.
    pub fn new(window: Window) -> Result<Self, String> {
        let vsync_flag = sys::SDL_RendererFlags::SDL_RENDERER_PRESENTVSYNC as u32;
        // SAFETY: the window is open.
        let create_renderer =
            |flags| NonNull::new(unsafe { sys::SDL_CreateRenderer(window.raw(), -1, flags) });
        let renderer = create_renderer(vsync_flag)
            .or_else(|| create_renderer(0))
            .ok_or_else(sdl2::get_error)?;
        Ok(Self { window, renderer, texture: ptr::null_mut(), max_texture_size: None })
    }

    pub fn window(&self) -> &Window {
        &self.window
    }

    /// The size to paint. If the window exceeds the largest texture, a smaller one is stretched.
    pub fn size(&self) -> Result<Size, String> {
        let Size { mut width, mut height } = Size::default();
        // SAFETY: the renderer is valid, and SDL writes one integer through each reference.
        status_to_result(unsafe {
            sys::SDL_GetRendererOutputSize(self.renderer.as_ptr(), &mut width, &mut height)
        })?;
        let output_size = Size { width, height };
        Ok(self.max_texture_size.map_or(output_size, |max| output_size.shrunk_to_fit(max)))
    }

    pub fn new_texture(&mut self, Size { width, height }: Size) -> Result<(), String> {
        let format = PixelFormatEnum::RGB888 as u32;
        let access = TextureAccess::Streaming as c_int;
        // SAFETY: the renderer is valid, and the old texture is null or is never used again.
        self.texture = unsafe {
            sys::SDL_DestroyTexture(self.texture);
            sys::SDL_CreateTexture(self.renderer.as_ptr(), format, access, width, height)
        };
        if self.texture.is_null() {
            let max_texture_side = (width.max(height) * 3 / 4).max(ALWAYS_SUPPORTED_TEXTURE_SIDE);
            self.max_texture_size =
                Some(Size { width: max_texture_side, height: max_texture_side });
            return Err(sdl2::get_error());
        }
        Ok(())
    }

    /// Replaces a part of the texture with the 32-bit pixels that `paint` writes, given their
    /// pitch.
    pub fn update(
        &mut self,
        part: Rect,
        paint: impl FnOnce(&mut [u8], usize),
    ) -> Result<(), String> {
        let pitch = part.width.max(0) * 4;
        let mut pixels = vec![0; pitch as usize * part.height.max(0) as usize];
        paint(&mut pixels, pitch as usize);
        let rect = sys::SDL_Rect { x: part.x, y: part.y, w: part.width, h: part.height };
        // SAFETY: SDL clips `rect` to the texture, and `pixels` has `pitch` bytes for each row.
        status_to_result(unsafe {
            sys::SDL_UpdateTexture(self.texture, &rect, pixels.as_ptr().cast(), pitch)
        })
    }

    pub fn present(&mut self) -> Result<(), String> {
        // SAFETY: the renderer is valid, the texture is its own, and a null rectangle means "all".
        unsafe {
            status_to_result(sys::SDL_RenderCopy(
                self.renderer.as_ptr(),
                self.texture,
                ptr::null(),
                ptr::null(),
            ))?;
            sys::SDL_RenderPresent(self.renderer.as_ptr());
        }
        Ok(())
    }
}

impl Drop for Renderer {
    fn drop(&mut self) {
        // SAFETY: this runs once, before the window is dropped. It destroys the texture too.
        unsafe { sys::SDL_DestroyRenderer(self.renderer.as_ptr()) };
    }
}
