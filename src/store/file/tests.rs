//! Tests of saving files, with symbolic links, locks, I/O errors and other encodings.

use super::error::is_busy;
use super::*;

fn append_x_to_file(path: &Path) -> Result<(), FileError> {
    update(path, 1, |bytes| Ok([bytes, b"x".to_vec()].concat()))
}

fn file_names_in(folder: &Path) -> Vec<String> {
    let mut file_names: Vec<_> =
        list(folder).map(|path| path.file_name().unwrap().display().to_string()).collect();
    file_names.sort();
    file_names
}

#[test]
#[cfg(unix)]
fn saving_through_a_dangling_symlink_keeps_the_link() {
    let folder = tempfile::tempdir().unwrap();
    let link = folder.path().join("link");
    std::os::unix::fs::symlink("synced/real", &link).unwrap();
    (0..2).for_each(|_| append_x_to_file(&link).unwrap());
    assert!(link.is_symlink());
    assert_eq!(fs::read(folder.path().join("synced/real")).unwrap(), b"xx");
}

#[test]
#[cfg(unix)]
fn a_private_file_stays_private() {
    use std::os::unix::fs::PermissionsExt;
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("file");
    append_x_to_file(&path).unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o600)).unwrap();
    append_x_to_file(&path).unwrap();
    assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn a_converted_file_is_saved_as_utf8_and_its_original_is_kept_once() {
    for original in text::tests::in_every_encoding("Zoë\n") {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("scores.txt");
        fs::write(&path, &original).unwrap();
        let [first_notice, second_notice] = ["李", "明"].map(|line| {
            let append_line = |text: &mut String| {
                text::push_line(text, line);
                Ok(HandEdits::Kept)
            };
            update_text(&path, 1, append_line).unwrap()
        });
        let saved_text = fs::read_to_string(&path).unwrap();
        let was_utf8 = str::from_utf8(&original).is_ok_and(|text| text.contains("Zoë"));
        assert_eq!(saved_text.replace(['\r', '\n', '\u{feff}'], ""), "Zoë李明");
        assert_eq!(saved_text.starts_with(text::BOM), !original.starts_with("Zoë".as_bytes()));
        assert_eq!(
            first_notice.is_some_and(|it| it.to_string().contains("scores.original-1.txt")),
            !was_utf8
        );
        let read_backup =
            |number| fs::read(folder.path().join(format!("scores.original-{number}.txt")));
        assert_eq!(read_backup(1).ok(), (!was_utf8).then_some(original));
        assert!(second_notice.is_none() && read_backup(2).is_err());
    }
}

#[test]
fn an_oversized_file_or_a_folder_is_left_unchanged() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("file");
    for size in [BYTES_PER_MEGABYTE, BYTES_PER_MEGABYTE + 1] {
        fs::write(&path, vec![b'a'; size]).unwrap();
        assert_eq!(read(&path, 1).is_ok(), size == BYTES_PER_MEGABYTE);
        assert!(matches!(append_x_to_file(&path), Err(FileError::TooLarge(1))));
        assert_eq!(fs::read(&path).unwrap().len(), size);
    }
    assert!(matches!(append_x_to_file(folder.path()), Err(FileError::NotAFile)));
    assert_eq!(file_names_in(folder.path()), ["file"]);
}

#[test]
fn a_temporary_error_is_retried_and_a_permanent_one_is_reported() {
    for (failures, should_succeed) in [(3, true), (1000, false)] {
        let mut attempt_count = 0;
        let result = retry(|| {
            attempt_count += 1;
            if attempt_count > failures { Ok(()) } else { Err(ErrorKind::PermissionDenied.into()) }
        });
        assert_eq!(result.is_ok(), should_succeed);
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
    let path_in_folder = |name: &str| folder.path().join(name);
    let _save_lock = Lock::for_saving(&path_in_folder("live.json")).unwrap();
    let _run_claim = FileClaim::take(path_in_folder("live.json")).unwrap();
    for name in [".a.json.lock", ".a.json.tmp", ".a.claim", ".live.json.tmp", ".a.json.backup"] {
        fs::write(path_in_folder(name), "").unwrap();
    }
    remove_stale_files(&[], &[folder.path().into()]);
    let remaining_files = [".a.json.backup", ".live.claim", ".live.json.lock", ".live.json.tmp"];
    assert_eq!(file_names_in(folder.path()), remaining_files);
    assert!(
        is_busy(&append_x_to_file(&path_in_folder("live.json")))
            && FileClaim::take(path_in_folder("live.json")).is_none()
    );
}
