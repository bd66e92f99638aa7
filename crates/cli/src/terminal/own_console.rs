//! The console that Windows opens for a program which is started by a double click.
//!
//! Tablas is a console program there, so that a shell waits for a command and shows what it prints.

#![allow(unsafe_code, reason = "the system has no other way to leave a console")]

use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};

/// Closes the console, unless it is that of a shell or another program.
pub(crate) fn close() {
    let mut processes: [u32; 2] = [0; 2];
    // SAFETY: the list has the length that is stated.
    let sharers: u32 = unsafe { GetConsoleProcessList(processes.as_mut_ptr(), processes.len() as u32) };
    if sharers == 1 {
        // SAFETY: it takes no argument, and the standard library passes over writes to a console that has gone.
        unsafe { FreeConsole() };
    }
}
