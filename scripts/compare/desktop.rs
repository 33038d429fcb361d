//! The display: its pointer through XTEST, and its pixels through the file that Xvfb keeps them in.

use std::fs;
use std::io::{Read, Seek, SeekFrom};
use std::path::Path;
use std::thread::sleep;
use std::time::Duration;

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{self, AtomEnum, ConnectionExt as _};
use x11rb::protocol::xtest::ConnectionExt as _;
use x11rb::rust_connection::RustConnection;

use crate::Result;

/// How long a click is held. The other games miss a shorter one.
const CLICK: Duration = Duration::from_millis(150);

/// Where a window is on the screen.
#[derive(Clone, Copy)]
pub struct Area {
    pub x: i16,
    pub y: i16,
    pub width: u16,
    pub height: u16,
}

impl Area {
    /// The pixel at these fractions of the area's width and height.
    pub fn at(self, (across, down): (f64, f64)) -> (i16, i16) {
        (
            self.x + (across * f64::from(self.width)) as i16,
            self.y + (down * f64::from(self.height)) as i16,
        )
    }
}

/// A connection to the display that `DISPLAY` names.
pub struct Desktop {
    connection: RustConnection,
    root: u32,
    pub screen: Area,
    pixels: fs::File,
    /// The offset at which the pixels start in Xvfb's file, after its header.
    first_pixel: u64,
}

impl Desktop {
    pub fn connect(pixels: &Path) -> Result<Self> {
        let (connection, index) = x11rb::connect(None)?;
        let xproto::Screen { root, width_in_pixels: width, height_in_pixels: height, .. } =
            connection.setup().roots[index];
        let first_pixel = pixels.metadata()?.len() - 4 * u64::from(width) * u64::from(height);
        Ok(Self {
            connection,
            root,
            screen: Area { x: 0, y: 0, width, height },
            pixels: fs::File::open(pixels)?,
            first_pixel,
        })
    }

    /// The line of pixels across `area` at this fraction of its height.
    pub fn line(&self, area: Area, down: f64) -> Result<Vec<u8>> {
        let ((x, y), mut line) = (area.at((0.0, down)), vec![0; 4 * usize::from(area.width)]);
        let place = self.first_pixel + 4 * (y as u64 * u64::from(self.screen.width) + x as u64);
        (&self.pixels).seek(SeekFrom::Start(place))?;
        (&self.pixels).read_exact(&mut line)?;
        Ok(line)
    }

    /// The window that has the focus.
    pub fn window(&self) -> Result<Area> {
        let name = self.connection.intern_atom(false, b"_NET_ACTIVE_WINDOW")?.reply()?.atom;
        let active = self
            .connection
            .get_property(false, self.root, name, AtomEnum::WINDOW, 0, 1)?
            .reply()?;
        let window = active
            .value32()
            .and_then(|mut windows| windows.next())
            .ok_or("no window has the focus")?;
        let size = self.connection.get_geometry(window)?.reply()?;
        let place = self.connection.translate_coordinates(window, self.root, 0, 0)?.reply()?;
        Ok(Area { x: place.dst_x, y: place.dst_y, width: size.width, height: size.height })
    }

    fn fake(&self, kind: u8, detail: u8, (x, y): (i16, i16)) -> Result<()> {
        self.connection.xtest_fake_input(kind, detail, 0, self.root, x, y, 0)?;
        Ok(self.connection.flush()?)
    }

    pub fn point_at(&self, place: (i16, i16)) -> Result<()> {
        self.fake(xproto::MOTION_NOTIFY_EVENT, 0, place)
    }

    /// Moves the pointer by a distance, because a game that grabs it reads only relative motion.
    pub fn nudge(&self, right: i16) -> Result<()> {
        self.fake(xproto::MOTION_NOTIFY_EVENT, 1, (right, 0))
    }

    pub fn hold_button(&self, is_down: bool) -> Result<()> {
        self.fake(
            if is_down { xproto::BUTTON_PRESS_EVENT } else { xproto::BUTTON_RELEASE_EVENT },
            1,
            (0, 0),
        )
    }

    pub fn click(&self) -> Result<()> {
        self.hold_button(true)?;
        sleep(CLICK);
        self.hold_button(false)
    }
}
