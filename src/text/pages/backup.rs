//! Exporting and importing.

use crate::language::Lang;
use crate::save::backup::BackupError;
use crate::save::import::Imported;
use crate::state::transfer::{AttachmentsAdded, Outcome};

phrases! {
    backup => "Backup", "备份";
    about_backup => "Your games are kept only in this browser. A backup holds all of them, with your settings, your pictures and the solver’s work. Importing one merges it with what is here.",
        "你的对局只保存在这个浏览器里。备份包含全部对局，以及设置、图片和求解页的内容；导入时会与现有记录合并。";
    export_all => "Export everything", "导出全部";
    export_csv => "Export results as CSV", "导出成绩（CSV）";
    import => "Import", "导入";
    not_downloaded => "The browser would not save the file.", "浏览器未能保存文件。";
    export_lacks_attachments =>
        "The browser would not open its store of pictures and long lists, so the backup holds none. Everything else is in it.",
        "浏览器未能打开图片和长列表的存储，因此备份里没有这两项。其他内容都在。";
    import_added(games: &str) => "Imported {games}.", "已导入 {games}。";
    import_results_known(games: &str) => "Already here: {games} finished.", "有 {games}已完成的对局原本就有。";
    import_replays_added(games: &str) => "Imported the replays of {games}.", "已导入 {games}的回放。";
    import_replays(replays: &str) => "There was no room for {replays}.", "空间不足，有 {replays}未导入。";
    import_results(games: &str) =>
        "There was no room for {games} that you had finished.", "空间不足，有 {games}已完成的对局未导入。";
    import_again =>
        "Keep the file, and import it again once you have made room.", "请保留这个文件，腾出空间后再导入一次。";
    import_second_wins(games: &str) =>
        "Listed {games} under “Retry”: only the first win of a board counts.",
        "有 {games}已记为“重玩”：同一个棋盘只有第一次完成才计入成绩。";
    import_new(games: &str) => "Imported {games} in progress.", "已导入 {games}未完成的对局。";
    import_further(games: &str) =>
        "Updated {games} in progress to the backup’s later position.",
        "有 {games}未完成的对局已更新到备份里更靠后的进度。";
    import_diverged(games: &str) =>
        "Kept both copies of {games} played differently here: see “Unfinished games” under Play.",
        "有 {games}对局在两边走法不同，两份都已保留，见“游戏”页的“未完成的对局”。";
    import_known(games: &str) => "Already here: {games} in progress.", "有 {games}未完成的对局原本就有。";
    import_unsaved(games: &str) =>
        "Storage is full, so you can play {games} in progress only until you leave or reload.",
        "存储空间已满，有 {games}未完成的对局只能玩到离开或重新加载为止。";
    import_won_elsewhere(games: &str) =>
        "Closed {games} that you had begun here and finished elsewhere.",
        "有 {games}在这里未完成的对局已在别处完成，现已结束。";
    import_won_but_restorable(games: &str) =>
        "The moves that you made here in {games} can be restored as a retry.",
        "其中 {games}在这里走过的棋可以恢复，恢复后记为“重玩”。";
    import_won_since(games: &str) =>
        "Left out {games} in progress that you have finished since.",
        "备份里有 {games}未完成的对局后来已经完成，不再导入。";
    import_deleted(games: &str) =>
        "Deleted {games} that you had deleted or given up elsewhere.",
        "有 {games}已在别处删除或放弃，这里也已删除。";
    import_still_deleted(games: &str) =>
        "Left out {games} that you have deleted since.", "备份里有 {games}后来已被你删除，不再导入。";
    where_finished_are_restored =>
        "You can restore a finished game on this page, in the list of its size.",
        "已完成的对局可在本页对应尺寸的列表里恢复。";
    where_unfinished_are_restored =>
        "To restore an unfinished game, go to Play, open “Unfinished games” and look under “Recently deleted”.",
        "要恢复未完成的对局，请到“游戏”页打开“未完成的对局”，在“最近删除”里查找。";
    import_restored(games: &str) => "Restored {games} that you had restored elsewhere.", "有 {games}已在别处恢复，这里也已恢复。";
    import_dnfs(solves: &str) => "Imported {solves} that you did not finish in Speed (DNF).", "已导入竞速中 {solves}未完成（DNF）的记录。";
    import_settings => "Imported the settings.", "已导入设置。";
    import_solver_work => "Imported the solver’s work.", "已导入求解页的内容。";
    import_solver_work_unsaved =>
        "There is no room to save the solver’s work, so it stays only until you leave or reload.",
        "空间不足，求解页的内容只能保留到离开或重新加载为止。";
    import_photo => "Imported your photo.", "已导入你的照片。";
    import_other_photo => "The photo here stays; the backup has another.", "这里的照片保持不变；备份里是另一张。";
    import_remembered(pictures: usize) => "Remembered pictures imported: {pictures}.", "已导入 {pictures} 张记住的图片。";
    import_removed(pictures: usize) => "Remembered pictures removed, as in the backup: {pictures}.", "已按备份移除 {pictures} 张记住的图片。";
    import_pieces(pictures: usize) => "Pictures imported for the solver: {pictures}.", "已导入求解页的 {pictures} 张图片。";
    import_no_attachments =>
        "The pictures and long lists could not be stored: this browser’s storage is full or blocked. Keep the file: they are still in it.",
        "图片和长列表无法保存：浏览器的存储已满或被禁用。请保留这个文件，它们还在里面。";
    import_empty => "The backup holds no game with moves.", "这份备份里没有走过棋的对局。";
    import_blocked =>
        "This browser blocks storage, so they last only until you leave.",
        "浏览器禁止了存储，因此这些内容在离开后不会保留。";
    import_unreadable(line: usize) => "The backup is damaged: it breaks off or goes wrong in line {line}.", "备份已损坏：第 {line} 行不完整或有错误。";
}

impl Lang {
    pub fn transfer_outcome(self, outcome: &Outcome) -> String {
        match outcome {
            Outcome::Imported(imported, added) => self.imported(imported, *added),
            Outcome::Refused(error) => self.import_error(*error),
            Outcome::FileUnreadable => self.file_unreadable().into(),
            Outcome::NotDownloaded => self.not_downloaded().into(),
            Outcome::ExportedWithoutAttachments => self.export_lacks_attachments().into(),
        }
    }

    fn imported(self, imported: &Imported, added: Option<AttachmentsAdded>) -> String {
        let mut sentences = self.imported_games(imported);
        if sentences.is_empty() {
            sentences.push(self.import_empty().into());
        } else if imported.is_for_this_visit {
            sentences.push(self.import_blocked().into());
        }
        let AttachmentsAdded { has_photo, has_other_photo, pieces, remembered, removed, has_texts } =
            added.unwrap_or_default();
        let is_unsaved = imported.is_solver_work_unsaved;
        let has_solver_work = (imported.has_solver_work || has_texts) && !is_unsaved;
        let others = [
            (imported.has_settings, self.import_settings().into()),
            (has_solver_work, self.import_solver_work().into()),
            (is_unsaved, self.import_solver_work_unsaved().into()),
            (has_photo, self.import_photo().into()),
            (has_other_photo, self.import_other_photo().into()),
            (pieces > 0, self.import_pieces(pieces)),
            (remembered > 0, self.import_remembered(remembered)),
            (removed > 0, self.import_removed(removed)),
            (added.is_none(), self.import_no_attachments().into()),
        ];
        sentences.extend(others.into_iter().filter_map(|(is_so, words)| is_so.then_some(words)));
        self.paragraph(&sentences)
    }

    fn imported_games(self, imported: &Imported) -> Vec<String> {
        let Imported { added, already_here, unfinished, deletions, .. } = imported;
        let games = |count, sentence: fn(Self, &str) -> String| {
            (count > 0).then(|| sentence(self, &self.games(count)))
        };
        let replays = self.counted(imported.replays_left_out, ["replay", "replays"], "份回放");
        let solves = self.counted(imported.dnfs, ["solve", "solves"], "次");
        let lacks_room =
            imported.results_left_out + imported.replays_left_out + unfinished.unsaved > 0;
        let can_restore_unfinished = deletions.has_unfinished || unfinished.won_but_restorable > 0;
        let sentences = [
            games(added.len(), Self::import_added),
            games(imported.replays_added, Self::import_replays_added),
            games(*already_here, Self::import_results_known),
            games(imported.second_wins, Self::import_second_wins),
            games(unfinished.new, Self::import_new),
            games(unfinished.further, Self::import_further),
            games(unfinished.diverged, Self::import_diverged),
            games(unfinished.known, Self::import_known),
            (imported.dnfs > 0).then(|| self.import_dnfs(&solves)),
            games(unfinished.won_elsewhere, Self::import_won_elsewhere),
            games(unfinished.won_but_restorable, Self::import_won_but_restorable),
            games(unfinished.won_since, Self::import_won_since),
            games(deletions.undone, Self::import_restored),
            games(deletions.came, Self::import_deleted),
            games(deletions.stood, Self::import_still_deleted),
            deletions.has_finished.then(|| self.where_finished_are_restored().into()),
            can_restore_unfinished.then(|| self.where_unfinished_are_restored().into()),
            games(imported.results_left_out, Self::import_results),
            (imported.replays_left_out > 0).then(|| self.import_replays(&replays)),
            games(unfinished.unsaved, Self::import_unsaved),
            lacks_room.then(|| self.import_again().into()),
        ];
        sentences.into_iter().flatten().collect()
    }

    fn import_error(self, error: BackupError) -> String {
        let cause = match error {
            BackupError::Unreadable(line) => &self.import_unreadable(line),
            BackupError::TooLarge => {
                self.pick("The file is over the limit of 20 MB.", "文件超过了 20 MB 的上限。")
            }
            BackupError::Foreign => {
                self.pick("This file is not a Fifteen backup.", "这个文件不是本应用的备份。")
            }
            BackupError::Newer => self.pick(
                "This backup is from a newer version. Reload to update, then try again.",
                "这份备份来自更新的版本。请重新加载以更新，然后再试。",
            ),
            BackupError::Impossible => self.pick(
                "The backup is damaged: it holds a record that cannot be right.",
                "备份已损坏：其中有一条记录不可能成立。",
            ),
        };
        self.paragraph(&[
            cause.into(),
            self.pick("Nothing was changed.", "没有做任何更改。").into(),
        ])
    }
}
