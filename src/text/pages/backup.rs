//! Exporting and importing.

use crate::language::Lang;
use crate::save::backup::BackupError;
use crate::save::import::Imported;
use crate::state::transfer::{Outcome, PicturesAdded};

phrases! {
    backup => "Backup", "备份";
    about_backup => "Your games are kept only in this browser. A backup holds all of them, with your settings and pictures. Importing one merges it with what is here.",
        "你的对局只保存在这个浏览器里。备份包含全部对局，以及设置和图片；导入时会与现有记录合并。";
    export_all => "Export everything", "导出全部";
    export_csv => "Export results as CSV", "导出成绩（CSV）";
    import => "Import", "导入";
    not_downloaded => "The browser would not save the file.", "浏览器未能保存文件。";
    export_lacks_pictures =>
        "The browser would not open its store of pictures, so the backup holds none. Everything else is in it.",
        "浏览器未能打开图片存储，因此备份里没有图片。其他内容都在。";
    import_added(added: &str, known: usize) => "Imported {added}; {known} already here.", "已导入 {added}；另有 {known} 局原本就有。";
    import_results_known(games: &str) => "Already here: {games} finished.", "有 {games}已完成的对局原本就有。";
    import_replays_added(games: &str) => "Imported the replays of {games}.", "已导入 {games}的回放。";
    import_replays(games: &str) => "There was no room for the replays of the oldest {games}.", "空间不足，最早 {games}的回放未导入。";
    import_results(games: &str) =>
        "There was no room for the oldest {games}. Keep the file: they are still in it.",
        "空间不足，最早的 {games}未导入。请保留这个文件，它们还在里面。";
    import_second_wins(games: &str) =>
        "Listed {games} under “Retry”: only the first win of a board counts.",
        "有 {games}已记为“重玩”：同一个棋盘只有第一次完成才计入成绩。";
    import_new(games: &str) => "Imported {games} in progress.", "已导入 {games}未完成的对局。";
    import_further(games: &str) =>
        "Updated {games} in progress to the backup’s later position.",
        "有 {games}未完成的对局已更新到备份里更靠后的进度。";
    import_diverged(games: &str) =>
        "Kept both copies of {games} played differently here: see “Unfinished games”.",
        "有 {games}对局在两边走法不同，两份都已保留，见“未完成的对局”。";
    import_known(games: &str) => "Already here: {games} in progress.", "有 {games}未完成的对局原本就有。";
    import_unsaved(games: &str) =>
        "There was no room to save {games} in progress beyond this visit.",
        "空间不足，有 {games}未完成的对局在离开后不会保留。";
    import_won_elsewhere(games: &str) =>
        "Closed {games} that you had begun here and finished elsewhere.",
        "有 {games}在这里未完成的对局已在别处完成，现已结束。";
    import_won_since(games: &str) =>
        "Left out {games} in progress that you have finished since.",
        "备份里有 {games}未完成的对局后来已经完成，不再导入。";
    import_deleted(games: &str) =>
        "Deleted {games} that you had deleted or given up elsewhere: see “Recently deleted”.",
        "有 {games}已在别处删除或放弃，这里也已删除，可在“最近删除”里恢复。";
    import_still_deleted(games: &str) =>
        "Left {games} deleted that the backup still has: see “Recently deleted”.",
        "备份里有 {games}你已经删除，仍保持删除，可在“最近删除”里恢复。";
    import_restored(games: &str) => "Restored {games} that you had restored elsewhere.", "有 {games}已在别处恢复，这里也已恢复。";
    import_dnfs(solves: usize) => "Imported {solves} marked DNF.", "已导入 {solves} 条未完成（DNF）记录。";
    import_settings => "Imported the settings.", "已导入设置。";
    import_solver_work => "Imported the solver’s work.", "已导入求解页的内容。";
    import_photo => "Imported your photo.", "已导入你的照片。";
    import_other_photo => "The photo here stays; the backup has another.", "这里的照片保持不变；备份里是另一张。";
    import_pieces(pictures: usize) => "Pictures imported for the solver: {pictures}.", "已导入求解页的 {pictures} 张图片。";
    import_no_pictures =>
        "The pictures could not be stored: this browser’s storage is full or blocked. Keep the file: they are still in it.",
        "图片无法保存：浏览器的存储已满或被禁用。请保留这个文件，它们还在里面。";
    import_empty => "The backup holds no game with moves.", "这份备份里没有走过棋的对局。";
    import_blocked =>
        "This browser blocks storage, so they last only until you leave.",
        "浏览器禁止了存储，因此这些内容在离开后不会保留。";
    import_unreadable(line: usize) => "The backup is damaged: it breaks off or goes wrong in line {line}.", "备份已损坏：第 {line} 行不完整或有错误。";
}

impl Lang {
    pub fn transfer_outcome(self, outcome: &Outcome) -> String {
        match outcome {
            Outcome::Imported(imported, pictures) => self.imported(imported, *pictures),
            Outcome::Refused(error) => self.import_error(*error),
            Outcome::FileUnreadable => self.file_unreadable().into(),
            Outcome::NotDownloaded => self.not_downloaded().into(),
            Outcome::ExportedWithoutPictures => self.export_lacks_pictures().into(),
        }
    }

    fn imported(self, imported: &Imported, pictures: Option<PicturesAdded>) -> String {
        let mut sentences = self.imported_games(imported);
        if sentences.is_empty() {
            sentences.push(self.import_empty().into());
        } else if imported.is_for_this_visit {
            sentences.push(self.import_blocked().into());
        }
        let PicturesAdded { has_photo, has_other_photo, pieces } = pictures.unwrap_or_default();
        let others = [
            (imported.has_settings, self.import_settings().into()),
            (imported.has_solver_work, self.import_solver_work().into()),
            (has_photo, self.import_photo().into()),
            (has_other_photo, self.import_other_photo().into()),
            (pieces > 0, self.import_pieces(pieces)),
            (pictures.is_none(), self.import_no_pictures().into()),
        ];
        sentences.extend(others.into_iter().filter_map(|(is_so, words)| is_so.then_some(words)));
        self.paragraph(&sentences)
    }

    fn imported_games(self, imported: &Imported) -> Vec<String> {
        let Imported { added, already_here, unfinished, deletions, .. } = imported;
        let mut sentences = Vec::new();
        if !added.is_empty() {
            sentences.push(self.import_added(&self.games(added.len()), *already_here));
        }
        let mut mention = |count, sentence: fn(Self, &str) -> String| {
            sentences.extend((count > 0).then(|| sentence(self, &self.games(count))));
        };
        mention(imported.replays_added, Self::import_replays_added);
        mention(if added.is_empty() { *already_here } else { 0 }, Self::import_results_known);
        mention(imported.results_left_out, Self::import_results);
        mention(imported.replays_left_out, Self::import_replays);
        mention(imported.second_wins, Self::import_second_wins);
        mention(unfinished.new, Self::import_new);
        mention(unfinished.further, Self::import_further);
        mention(unfinished.diverged, Self::import_diverged);
        mention(unfinished.known, Self::import_known);
        mention(unfinished.unsaved, Self::import_unsaved);
        mention(unfinished.won_elsewhere, Self::import_won_elsewhere);
        mention(unfinished.won_since, Self::import_won_since);
        mention(deletions.came, Self::import_deleted);
        mention(deletions.stood, Self::import_still_deleted);
        mention(deletions.undone, Self::import_restored);
        sentences.extend((imported.dnfs > 0).then(|| self.import_dnfs(imported.dnfs)));
        sentences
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
