//! The workbench's port, and the secret in its URL. Both are remembered for each folder, so that an
//! open page can reconnect after a restart, and a second `sakusen web` can find the first. They are
//! stored in the user's data folder, since the student's folder gets handed in.

use std::fs::File;
use std::io::{ErrorKind, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

use crate::desktop::lock;
use crate::language::{Message, Result, messages};
use crate::storage::digest;
use crate::storage::locked;

/// The format of the address file. Format 1 means that pins and drafts may still be in the
/// browser's storage, where earlier versions kept them.
const FORMAT: u32 = 2;
/// A restart reuses the secret if it is younger than this.
const SECRET_LIFE: Duration = Duration::from_secs(12 * 60 * 60);
/// How long to wait for another `sakusen web` in the same folder to finish choosing its port.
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
    /// The port under which the browser may still hold pins and a draft from an earlier version.
    /// Only a page on that port can read them, so it is tried first, until a page has moved them to
    /// the student's folder.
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
    /// The file in which the address is remembered, and a lock that tells other processes that this
    /// workbench is running.
    stored_at: Option<(PathBuf, File)>,
    /// Single-use tokens that redirect to the secret URL. The browser is launched with a ticket
    /// instead of the secret, since other users can read its command line.
    tickets: Mutex<Vec<String>>,
}

pub enum Claimed {
    Own(TcpListener, Address),
    /// Another process is already serving this folder, at this address.
    Running(RememberedAddress),
}

impl Address {
    /// Returns the folder's running workbench, if there is one and `wanted` is not a different
    /// port. Otherwise listens on loopback: at the wanted port, or else the folder's last port, or
    /// else any.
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
        // Failing to save the address is harmless: an open page just cannot reconnect after a
        // restart.
        let stored_at = remember(&file, &current).map(|()| (file, running));
        Ok(Claimed::Own(listener, Address { current, stored_at, tickets: Mutex::default() }))
    }

    /// Listens on a new address, without replacing the address that is remembered for the folder.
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

    /// A URL path with a new ticket, which redirects to the root and works only once.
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

    /// A hash of the challenge and the secret. The page uses it to check that the program on this
    /// port knows the secret, before sending the secret there.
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

/// The path of the folder's address file, and a lock that makes other starting processes wait until
/// this one has updated the file.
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
    // A `NamedTempFile` is readable only by its owner, which keeps the secret private.
    let mut draft = tempfile::NamedTempFile::new_in(file.parent()?).ok()?;
    draft.write_all(&serde_json::to_vec(address).ok()?).ok()?;
    draft.persist(file).ok().map(drop)
}
