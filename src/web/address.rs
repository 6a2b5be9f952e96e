//! The port and the secret. They are remembered for each folder, so that an open page finds the
//! program again after a restart, and a second start finds the first. They are kept in the user's
//! own data folder, since the student's folder gets handed in.

use std::fs::File;
use std::io::{ErrorKind, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

use crate::desktop::lock::{self, locked};
use crate::language::{Message, Result, messages};
use crate::storage::digest;

/// A file of format 1 was written by a version that kept pins and drafts in the browser.
const FORMAT: u32 = 2;
/// A restart reuses the secret if it is younger than this.
const SECRET_LIFE: Duration = Duration::from_secs(12 * 60 * 60);
/// How long a start waits for another that is choosing its port.
const START_TIMEOUT: Duration = Duration::from_secs(10);

messages! {
    enum AddressNote in "workbench-" {
        CannotListen { port: String, cause: Message },
        OldPortBusy { port: String },
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct RememberedAddress {
    format: u32,
    port: u16,
    secret: String,
    made: SystemTime,
    /// Lets a second `sakusen web` pass its files to this one. The page is never given this key, so
    /// the page cannot have files outside the folder opened.
    #[serde(default)]
    start_key: String,
    /// A browser shows what it has stored only to a page on the same port. So this port is tried
    /// first, until a page on it has moved its pins and draft to the student's folder.
    #[serde(default)]
    browser_storage_port: Option<u16>,
}

impl RememberedAddress {
    pub fn origin(&self) -> String {
        format!("http://127.0.0.1:{}", self.port)
    }

    pub fn url(&self) -> String {
        format!("{}/{}/", self.origin(), self.secret)
    }

    pub fn start_url(&self) -> String {
        format!("{}/start/{}", self.origin(), self.start_key)
    }
}

pub struct Address {
    current: RememberedAddress,
    /// Where it is remembered, and the lock that tells other starts that it is in use.
    stored_at: Option<(PathBuf, File)>,
    /// Each is good for one visit. The browser is started with one in place of the secret, since
    /// other users can read its command line.
    tickets: Mutex<Vec<String>>,
}

pub enum Claimed {
    Own(TcpListener, Address),
    /// This folder's workbench is running there.
    Running(RememberedAddress),
}

impl Address {
    /// Finds the folder's running workbench, unless another port than its own is wanted. Otherwise
    /// listens on loopback: at the wanted port, or else the folder's last one, or else any.
    pub fn claim(folder: &Path, wanted: Option<u16>) -> Result<Claimed> {
        let Some((file, _starting)) = address_file_of(folder) else {
            return Address::unremembered(wanted);
        };
        let last = read_address(&file);
        let running = match lock::exclusive(&file.with_extension("running"), Duration::ZERO) {
            Ok(running) => running,
            Err(error) => {
                let will_do =
                    |it: &RememberedAddress| wanted.is_none_or(|port| [0, it.port].contains(&port));
                return match last.filter(will_do) {
                    Some(last) if error.kind() == ErrorKind::WouldBlock => {
                        Ok(Claimed::Running(last))
                    }
                    _ => Address::unremembered(wanted),
                };
            }
        };
        let browser_storage_port = last.as_ref().and_then(|it| it.browser_storage_port);
        let (listener, mut current) =
            listen(wanted, [browser_storage_port, last.as_ref().map(|it| it.port)])?;
        let still_holds = |it: &RememberedAddress| {
            it.port == current.port && it.made.elapsed().is_ok_and(|age| age < SECRET_LIFE)
        };
        if let Some(last) = last.filter(still_holds) {
            (current.secret, current.made) = (last.secret, last.made);
        }
        current.browser_storage_port = browser_storage_port;
        // If it cannot be kept, the page only needs the new address after a restart.
        let stored_at = remember(&file, &current).map(|()| (file, running));
        Ok(Claimed::Own(listener, Address { current, stored_at, tickets: Mutex::default() }))
    }

    /// Listens, and leaves the folder's usual address as it is.
    pub fn unremembered(wanted: Option<u16>) -> Result<Claimed> {
        let (listener, current) = listen(wanted, [None; 2])?;
        Ok(Claimed::Own(listener, Address { current, stored_at: None, tickets: Mutex::default() }))
    }

    /// The path that everything is served under.
    pub fn root(&self) -> String {
        format!("/{}/", self.current.secret)
    }

    pub fn remembered(&self) -> &RememberedAddress {
        &self.current
    }

    /// A path that leads to the root once.
    pub fn path_for_one_visit(&self) -> String {
        let ticket = random_token();
        locked(&self.tickets).push(ticket.clone());
        format!("/visit/{ticket}")
    }

    pub fn redeem(&self, ticket: &str) -> bool {
        locked(&self.tickets).extract_if(.., |own| is_same_token(own, ticket)).count() > 0
    }

    pub fn is_secret(&self, text: &str) -> bool {
        is_same_token(&self.current.secret, text)
    }

    pub fn is_start_key(&self, text: &str) -> bool {
        is_same_token(&self.current.start_key, text)
    }

    /// Whether a `Host` header names this server.
    pub fn is_host(&self, host: &str) -> bool {
        let (name, port) = host.split_once(':').unwrap_or((host, "80"));
        ["127.0.0.1", "localhost"].contains(&name) && port == self.current.port.to_string()
    }

    /// Shows a page that this program knows the secret, before the page sends it to the port.
    pub fn proof(&self, challenge: &str) -> String {
        digest::hex(format!("{challenge}:{}", self.current.secret).as_bytes())
    }

    /// Tells the student if pins and a draft may be waiting at another port.
    pub fn note(&self) -> Option<Message> {
        let port = self.current.browser_storage_port.filter(|it| *it != self.current.port)?;
        Some(AddressNote::OldPortBusy { port: port.to_string() }.into())
    }

    /// Notes that a page on this port has moved its pins and draft out of the browser's storage.
    pub fn note_browser_emptied(&self) {
        if let Some((file, _)) = &self.stored_at
            && self.current.browser_storage_port == Some(self.current.port)
        {
            remember(
                file,
                &RememberedAddress { browser_storage_port: None, ..self.current.clone() },
            );
        }
    }
}

/// Listens on the wanted port, or else a usual one, or else any. The address has a new secret.
fn listen(
    wanted: Option<u16>,
    usual: [Option<u16>; 2],
) -> Result<(TcpListener, RememberedAddress)> {
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    let listener = match wanted {
        Some(port) => bind(port),
        None => {
            usual.into_iter().flatten().find_map(|it| bind(it).ok()).map_or_else(|| bind(0), Ok)
        }
    };
    let (port, listener) =
        listener.and_then(|it| Ok((it.local_addr()?.port(), it))).map_err(|cause| {
            AddressNote::CannotListen { port: wanted.unwrap_or(0).to_string(), cause: cause.into() }
        })?;
    let address = RememberedAddress {
        format: FORMAT,
        port,
        secret: random_token(),
        made: SystemTime::now(),
        start_key: random_token(),
        browser_storage_port: None,
    };
    Ok((listener, address))
}

fn random_token() -> String {
    format!("{:032x}", rand::random::<u128>())
}

/// Compares digests, so that the time taken tells nothing about the token.
fn is_same_token(own: &str, given: &str) -> bool {
    digest::hex(own.as_bytes()) == digest::hex(given.as_bytes())
}

/// The folder's file, and a lock that keeps other starts waiting until it is up to date.
fn address_file_of(folder: &Path) -> Option<(PathBuf, File)> {
    let all = dirs::data_local_dir()?.join("sakusen").join("workbench");
    std::fs::create_dir_all(&all).ok()?;
    let file = all.join(digest::hex(folder.as_os_str().as_encoded_bytes()));
    let starting = lock::exclusive(&file.with_extension("starting"), START_TIMEOUT).ok()?;
    Some((file, starting))
}

fn read_address(file: &Path) -> Option<RememberedAddress> {
    let last: RememberedAddress = serde_json::from_slice(&std::fs::read(file).ok()?).ok()?;
    match last.format {
        1 => Some(RememberedAddress { browser_storage_port: Some(last.port), ..last }),
        FORMAT => Some(last),
        _ => None,
    }
}

fn remember(file: &Path, address: &RememberedAddress) -> Option<()> {
    // Only its owner can read a temporary file.
    let mut draft = tempfile::NamedTempFile::new_in(file.parent()?).ok()?;
    draft.write_all(&serde_json::to_vec(address).ok()?).ok()?;
    draft.persist(file).ok().map(drop)
}
