//! The disk and memory are held to the same behaviour, by running each test on both.

use super::disk::Disk;
use super::error::{ReadError, SaveError, StoreError};
use super::interface::Store;
use super::memory::Memory;
use super::vocabulary::FileKind;
use crate::source::MEGABYTE;
use std::io::{Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Runs `test` on each store, with an empty folder to work in.
fn on_each_store(test: impl Fn(&dyn Store, &Path)) {
    let folder = tempfile::tempdir().unwrap();
    for store in [Memory::new().shared(), Disk::shared()] {
        store.make_folder(folder.path()).unwrap();
        test(&*store, folder.path());
    }
}

fn text_of(store: &dyn Store, path: &Path) -> String {
    store.read_source(path, 1).unwrap().text.to_string()
}

#[test]
fn saving_makes_the_folder_and_leaves_nothing_else_in_it() {
    on_each_store(|store, home| {
        let path: PathBuf = home.join("a/b/game.toml");
        store.save(&path, "first").unwrap();
        store.save(&path, "second").unwrap();

        assert_eq!(text_of(store, &path), "second");
        assert_eq!(store.info(&path).unwrap().bytes, 6);
        assert_eq!(store.info(&home.join("a")).unwrap().kind, FileKind::Folder);
        assert_eq!(store.list(&home.join("a/b")).unwrap(), [path]);
    });
}

#[test]
fn a_new_file_replaces_nothing() {
    on_each_store(|store, home| {
        let path: PathBuf = home.join("game.toml");
        store.save_new(&path, "first").unwrap();

        assert_eq!(
            store.save_new(&path, "second"),
            Err(SaveError::Exists { path: path.clone() })
        );
        assert_eq!(text_of(store, &path), "first");
        assert_eq!(store.unused_path(home, "game", "toml"), home.join("game-2.toml"));
    });
}

#[test]
fn checking_foretells_saving_and_writes_nothing() {
    on_each_store(|store, home| {
        store.check_writable(&home.join("new/game.toml")).unwrap();
        assert_eq!(store.list(home), Ok(Vec::new()));

        store.save(&home.join("folder/file"), "").unwrap();
        let mut cases = vec![("folder", StoreError::NotAFile), ("new/", StoreError::NamesAFolder)];
        if cfg!(unix) {
            cases.push(("folder/file/deeper", StoreError::NotAFolder));
        }
        for (name, reason) in cases {
            let path: PathBuf = home.join(name);
            let refusal = Err(SaveError::Write {
                path: path.clone(),
                reason,
            });
            assert_eq!(store.check_writable(&path), refusal);
            assert_eq!(store.save(&path, ""), refusal);
        }
    });
}

#[test]
fn only_a_file_within_its_limit_is_read() {
    on_each_store(|store, home| {
        let path: PathBuf = home.join("large");
        let missing = ReadError::Unreadable {
            path: path.clone(),
            reason: StoreError::NotFound,
        };
        assert_eq!(store.read(&path, 1), Err(missing));
        assert_eq!(store.read(home, 1), Err(ReadError::NotAFile { path: home.to_owned() }));

        store.save(&path, vec![b'x'; MEGABYTE]).unwrap();
        assert_eq!(store.read(&path, 1).unwrap().len(), MEGABYTE);

        store.save(&path, vec![b'x'; MEGABYTE + 1]).unwrap();
        assert_eq!(store.read_beginning(&path, 2).unwrap(), b"xx");
        assert_eq!(store.read(&path, 1), Err(ReadError::TooLarge { path, megabytes: 1 }));
    });
}

#[test]
fn a_listing_has_the_visible_files_of_one_extension_in_order() {
    on_each_store(|store, home| {
        for name in ["b.toml", "a.TOML", ".a.toml", "c.txt", "deeper/d.toml"] {
            store.save(&home.join(name), "").unwrap();
        }

        assert_eq!(store.files_in(home, "toml"), [home.join("a.TOML"), home.join("b.toml")]);
        assert_eq!(store.list(&home.join("missing")), Err(StoreError::NotFound));
    });
}

#[test]
fn renaming_needs_the_folder_and_transferring_makes_it() {
    on_each_store(|store, home| {
        let first: PathBuf = home.join("first");
        let second: PathBuf = home.join("trash/second");
        let third: PathBuf = home.join("third");
        store.save(&first, "text").unwrap();

        assert_eq!(store.rename(&first, &second), Err(StoreError::NotFound));
        store.transfer(&first, &second).unwrap();
        store.rename(&second, &third).unwrap();

        assert_eq!(text_of(store, &third), "text");
        assert_eq!(store.remove(&first), Err(StoreError::NotFound));
        assert_eq!(store.remove(&second), Err(StoreError::NotFound));
    });
}

#[test]
fn a_file_is_the_same_by_a_roundabout_path() {
    on_each_store(|store, home| {
        let path: PathBuf = home.join("a/file");
        let roundabout: PathBuf = home.join("b/../a/./file");
        let twin: PathBuf = home.join("b/file");
        store.save(&path, "").unwrap();
        store.save(&twin, "").unwrap();

        assert!(store.is_same_file(&path, &roundabout));
        assert!(!store.is_same_file(&path, &twin));
        assert_eq!(store.real_path(&roundabout).unwrap(), store.real_path(&path).unwrap());
    });
}

#[test]
fn a_stream_appears_whole_or_not_at_all() {
    on_each_store(|store, home| {
        let path: PathBuf = home.join("table");
        let mut abandoned = store.stream(&path).unwrap();
        abandoned.write_all(b"half").unwrap();
        drop(abandoned);
        assert_eq!(store.list(home), Ok(Vec::new()));

        let mut stream = store.stream(&path).unwrap();
        stream.write_all(b"head and tail").unwrap();
        assert!(!store.exists(&path));
        stream.finish().unwrap();

        let mut file = store.open(&path).unwrap();
        let mut tail = String::new();
        file.seek(SeekFrom::End(-4)).unwrap();
        file.read_to_string(&mut tail).unwrap();
        assert_eq!(tail, "tail");
    });
}

#[test]
fn a_folder_has_one_claim_at_a_time() {
    on_each_store(|store, home| {
        let folder: PathBuf = home.join("desks/1");
        let claim = store.try_claim_folder(&folder).unwrap();
        assert!(claim.is_some());
        assert!(store.try_claim_folder(&folder).unwrap().is_none());

        drop(claim);
        assert!(store.try_claim_folder(&folder).unwrap().is_some());
    });
}

#[test]
#[cfg(unix)]
fn changes_under_the_lock_are_not_lost() {
    const THREADS: usize = 8;

    on_each_store(|store, home| {
        let path: PathBuf = home.join("tally");
        store.save(&path, "").unwrap();
        let add_one = || {
            let _lock = store.lock_for_change(&path);
            let before: String = text_of(store, &path);
            std::thread::yield_now();
            store.save(&path, before + "x").unwrap();
        };

        std::thread::scope(|scope| {
            for _ in 0..THREADS {
                scope.spawn(add_one);
            }
        });
        assert_eq!(text_of(store, &path).len(), THREADS);
    });
}

#[test]
fn memory_that_refuses_writes_can_still_be_read() {
    let memory = Memory::new();
    let store: Arc<dyn Store> = memory.shared();
    let path = Path::new("game.toml");
    store.save(path, "first").unwrap();

    memory.refuse_writes();
    assert!(store.save(path, "second").is_err());
    assert_eq!(store.remove(path), Err(StoreError::PermissionDenied));
    assert_eq!(store.make_folder(Path::new("new")), Err(StoreError::PermissionDenied));
    assert_eq!(text_of(&*store, path), "first");

    memory.allow_writes();
    assert_eq!(store.save(path, "second"), Ok(()));
}

#[test]
fn a_copy_that_follows_the_updates_has_the_same_files() {
    let (original, copy) = (Memory::new(), Memory::new());
    let follow = || {
        for update in original.take_updates() {
            copy.follow(&update).unwrap();
        }
    };
    let (kept, moved) = (Path::new("/a/b/kept.toml"), Path::new("/a/moved.toml"));
    original.shared().save(moved, "first").unwrap();
    follow();
    original.shared().transfer(moved, kept).unwrap();
    original.shared().save(Path::new("/brief"), "").unwrap();
    original.remove(Path::new("/brief")).unwrap();
    follow();

    assert_eq!(copy.shared().read(kept, 1).unwrap(), b"first");
    assert_eq!(copy.info(kept), original.info(kept));
    assert!(!copy.shared().exists(moved));
    // Or two copies would tell each other of one change for ever.
    assert_eq!(copy.take_updates(), []);
    assert_eq!(original.take_updates(), []);
}
