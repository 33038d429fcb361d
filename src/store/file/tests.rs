//! Tests of saving files, with symbolic links, locks, I/O errors and other encodings.

use super::error::is_busy;
use super::*;

fn append_x(path: &Path) -> Result<(), FileError> {
    update(path, 1, |bytes| Ok([bytes, b"x".to_vec()].concat()))
}

fn file_names_in(folder: &Path) -> Vec<String> {
    let mut names: Vec<_> =
        list(folder).map(|path| path.file_name().unwrap().display().to_string()).collect();
    names.sort();
    names
}

#[test]
#[cfg(unix)]
fn saving_through_a_dangling_symlink_keeps_the_link() {
    let folder = tempfile::tempdir().unwrap();
    let link = folder.path().join("link");
    std::os::unix::fs::symlink("synced/real", &link).unwrap();
    (0..2).for_each(|_| append_x(&link).unwrap());
    assert!(link.is_symlink());
    assert_eq!(fs::read(folder.path().join("synced/real")).unwrap(), b"xx");
}

#[test]
#[cfg(unix)]
fn a_private_file_stays_private() {
    use std::os::unix::fs::PermissionsExt;
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("file");
    append_x(&path).unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o600)).unwrap();
    append_x(&path).unwrap();
    assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn a_converted_file_is_saved_as_utf8_and_its_original_is_kept_once() {
    for original in text::tests::in_every_encoding("Zoë\n") {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("scores.txt");
        fs::write(&path, &original).unwrap();
        let [first, second] = ["李", "明"].map(|line| {
            let add = |text: &mut String| {
                text::push_line(text, line);
                Ok(HandEdits::Kept)
            };
            update_text(&path, 1, add).unwrap()
        });
        let saved = fs::read_to_string(&path).unwrap();
        let was_utf8 = str::from_utf8(&original).is_ok_and(|text| text.contains("Zoë"));
        assert_eq!(saved.replace(['\r', '\n', '\u{feff}'], ""), "Zoë李明");
        assert_eq!(saved.starts_with(text::BOM), !original.starts_with("Zoë".as_bytes()));
        assert_eq!(first.is_some_and(|it| it.contains("scores.original-1.txt")), !was_utf8);
        let kept = |number| fs::read(folder.path().join(format!("scores.original-{number}.txt")));
        assert_eq!(kept(1).ok(), (!was_utf8).then_some(original));
        assert!(second.is_none() && kept(2).is_err());
    }
}

#[test]
fn an_oversized_file_or_a_folder_is_left_unchanged() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("file");
    for size in [MEGABYTE, MEGABYTE + 1] {
        fs::write(&path, vec![b'a'; size]).unwrap();
        assert_eq!(read(&path, 1).is_ok(), size == MEGABYTE);
        assert!(matches!(append_x(&path), Err(FileError::TooLarge(1))));
        assert_eq!(fs::read(&path).unwrap().len(), size);
    }
    assert!(matches!(append_x(folder.path()), Err(FileError::NotAFile)));
    assert_eq!(file_names_in(folder.path()), ["file"]);
}

#[test]
fn a_temporary_error_is_retried_and_a_permanent_one_is_reported() {
    for (failures, is_done) in [(3, true), (1000, false)] {
        let mut tries = 0;
        let result = retry(|| {
            tries += 1;
            if tries > failures { Ok(()) } else { Err(ErrorKind::PermissionDenied.into()) }
        });
        assert_eq!(result.is_ok(), is_done);
    }
}

#[test]
fn a_failed_rename_leaves_no_temporary_file() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir_all(folder.path().join("taken/inside")).unwrap();
    assert!(replace(&folder.path().join("taken"), b"x").is_err());
    assert_eq!(file_names_in(folder.path()), [""; 0]);
}

#[test]
fn stale_files_are_removed_but_locks_in_use_and_other_files_stay() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name: &str| folder.path().join(name);
    let _saving = Lock::for_saving(&at("live.json")).unwrap();
    let _playing = FileClaim::take(at("live.json")).unwrap();
    for name in [".a.json.lock", ".a.json.tmp", ".a.claim", ".live.json.tmp", ".a.json.backup"] {
        fs::write(at(name), "").unwrap();
    }
    remove_stale_files(&[], &[folder.path().into()]);
    let left = [".a.json.backup", ".live.claim", ".live.json.lock", ".live.json.tmp"];
    assert_eq!(file_names_in(folder.path()), left);
    assert!(is_busy(&append_x(&at("live.json"))) && FileClaim::take(at("live.json")).is_none());
}
