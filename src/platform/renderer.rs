//! SDL's renderer with one texture. The `sdl2` crate's own wrapper needs SDL 2.28 to link, which
//! Debian 12 and Ubuntu 22.04 do not have.

use std::ffi::c_int;
use std::ptr::{self, NonNull};

use sdl2::pixels::PixelFormatEnum;
use sdl2::render::TextureAccess;
use sdl2::sys;
use sdl2::video::Window;

use crate::gfx::{Rect, Size};

/// A window with its renderer. The pointers are valid from `new` until `drop`, which runs before
/// the window goes: that is what makes each call below safe.
pub struct Renderer {
    pub window: Window,
    renderer: NonNull<sys::SDL_Renderer>,
    texture: Option<NonNull<sys::SDL_Texture>>,
}

fn checked(status: c_int) -> Result<(), String> {
    if status == 0 { Ok(()) } else { Err(sdl2::get_error()) }
}

impl Renderer {
    /// The best renderer that SDL has, in step with the display if it can be.
    pub fn new(window: Window) -> Result<Self, String> {
        let in_step = sys::SDL_RendererFlags::SDL_RENDERER_PRESENTVSYNC as u32;
        let create =
            |flags| NonNull::new(unsafe { sys::SDL_CreateRenderer(window.raw(), -1, flags) });
        let renderer = create(in_step).or_else(|| create(0)).ok_or_else(sdl2::get_error)?;
        Ok(Self { window, renderer, texture: None })
    }

    pub fn size(&self) -> Result<Size, String> {
        let mut size = Size::default();
        checked(unsafe {
            sys::SDL_GetRendererOutputSize(
                self.renderer.as_ptr(),
                &mut size.width,
                &mut size.height,
            )
        })?;
        Ok(size)
    }

    pub fn new_texture(&mut self, size: Size) -> Result<(), String> {
        let (format, access) = (PixelFormatEnum::RGB888 as u32, TextureAccess::Streaming as c_int);
        let new = unsafe {
            sys::SDL_CreateTexture(self.renderer.as_ptr(), format, access, size.width, size.height)
        };
        if let Some(old) = self.texture.replace(NonNull::new(new).ok_or_else(sdl2::get_error)?) {
            unsafe { sys::SDL_DestroyTexture(old.as_ptr()) };
        }
        Ok(())
    }

    /// Replaces a part of the texture with the 32-bit pixels that `paint` writes, given their pitch.
    pub fn update(
        &mut self,
        part: Rect,
        paint: impl FnOnce(&mut [u8], usize),
    ) -> Result<(), String> {
        let mut pixels = vec![0; (part.width * part.height * 4) as usize];
        paint(&mut pixels, part.width as usize * 4);
        let rect = sys::SDL_Rect { x: part.x, y: part.y, w: part.width, h: part.height };
        checked(unsafe {
            sys::SDL_UpdateTexture(self.texture(), &rect, pixels.as_ptr().cast(), part.width * 4)
        })
    }

    pub fn present(&mut self) -> Result<(), String> {
        checked(unsafe {
            sys::SDL_RenderCopy(self.renderer.as_ptr(), self.texture(), ptr::null(), ptr::null())
        })?;
        unsafe { sys::SDL_RenderPresent(self.renderer.as_ptr()) };
        Ok(())
    }

    /// SDL answers a null texture with an error.
    fn texture(&self) -> *mut sys::SDL_Texture {
        self.texture.map_or(ptr::null_mut(), NonNull::as_ptr)
    }
}

impl Drop for Renderer {
    /// The texture goes with its renderer.
    fn drop(&mut self) {
        unsafe { sys::SDL_DestroyRenderer(self.renderer.as_ptr()) };
    }
}
