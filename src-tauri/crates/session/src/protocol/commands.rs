// Every command, with its arguments and its reply. An `Option` may be left out.
//
// Whoever includes this file defines `commands!` first: command.rs, for the session's dispatch and
// the TypeScript types, and the shell's build script, for its permissions. A group is named after the
// method of `Context` that gives its feature, whose method of the same name serves each command.

commands! {
    play {
        /// The board as it stands.
        get_view() -> Update;
        /// Sows a pit for the person to move.
        make_move(revision: u32, side: Side, #[ts(type = "number")] pit: i64) -> Update;
        /// Takes back a whole turn.
        undo(revision: u32) -> Update;
        /// Makes one sowing of the computer's. Ask while `view.thinking`.
        ai_reply(revision: u32) -> Update;
        /// Deals the game on the board again.
        restart(revision: u32, replacing: Option<Stamp>) -> Update;
        /// Restarts a game between two people, with the other moving first.
        swap_sides(revision: u32, replacing: Option<Stamp>) -> Update;
        /// Deals a game in place of its mode's last.
        new_game(setup: Setup, replacing: Option<Stamp>) -> Update;
        /// Puts a mode's own game on the board.
        open_mode(mode: Mode) -> Update;
        /// Deals a Practice game from the line's end, with you on `side` or else the bottom.
        try_position(line: LineText, level: Option<Level>, side: Option<Side>, replacing: Option<Stamp>) -> Update;
    }

    daily {
        /// Deals today's daily board afresh.
        new_daily(replacing: Option<Stamp>) -> Update;
        /// Puts a date's daily game on the board: its unfinished one, or else a new one.
        open_daily(date: NaiveDate) -> Update;
        /// Each date that can be played in the month of `date`.
        list_dailies(date: NaiveDate) -> Vec<DailyDate>;
        /// Works out a date's target, unless it is known.
        find_target(date: NaiveDate) -> DailyDate;
        /// The game that reaches a date's target, once the player has or the date is over.
        watch_target(date: NaiveDate) -> Replay;
    }

    by_link {
        /// Begins a game by link, in which you move first.
        new_link_game(variant: Preset, name: Name, label: Option<Name>) -> Update;
        /// Puts one of `view.byLink.games` on the board.
        open_link_game(game: Stamp) -> Update;
        /// Erases one of them.
        remove_link_game(game: Stamp) -> Update;
        /// Says which side of the game by link on the board is yours, as it is drawn now.
        take_seat(revision: u32, side: Side) -> Update;
        /// Opens a link whose news was `playsForYou`, with the moves that it has on your side.
        accept_link(link: String) -> Update;
        /// Sets what this device calls the friend in the game by link on the board.
        label_link_game(revision: u32, label: Name) -> Update;
        /// Gives your name in the game by link on the board, unless a link has carried one.
        name_yourself(name: Name) -> Update;
        /// Notes that `view.byLink.toSend` is about to be shared.
        mark_sent(revision: u32) -> Update;
        /// Lets that turn be undone again. An answer to it is still understood.
        mark_unsent(revision: u32) -> Update;
        /// Follows a finished game by link with one in which the other moves first.
        rematch(revision: u32) -> Update;
    }

    share {
        /// Opens Daily, or gives a linked game as `study`.
        open_link(link: String) -> Update;
        /// Every board and event of a game.
        study(line: LineText) -> Replay;
        /// Everything that a typed or pasted text may mean, and what of it is left out.
        list_readings(text: String, synonyms: Option<Vec<Synonym>>, turn: Option<Side>) -> Readings;
    }

    coach {
        /// A good pit for the person to move, and why.
        hint(revision: u32) -> Hint;
        /// Thinks toward a hint for a moment, and changes nothing. Ask again while it gives true.
        ponder(revision: u32) -> bool;
        /// What each pit is worth at the line's end.
        analyse(line: LineText, deep: bool) -> Analysis;
        /// A game's review, one position fuller with each call until it is complete.
        review(line: LineText) -> ReviewView;
        /// Judges `pit` in place of a game's move. Null while it takes more searches: ask again.
        try_move(line: LineText, ply: usize, pit: u8) -> Option<Attempt>;
    }

    analysis {
        /// Puts a game on the analysis board: with no line, the one in progress. Work is set aside.
        open_analysis(line: Option<LineText>) -> AnalysisView;
        /// The analysis board as it was left or, if it holds no work, on the game in progress.
        resume_analysis() -> AnalysisView;
        /// Opens the analysis board's editor on an empty board. Work is set aside.
        enter_position(pits: u8, rules: Rules) -> AnalysisView;
        /// The best whole turn from the position that is shown on the analysis board with this id.
        best_turn(id: u32, deep: bool) -> BestTurnView;
        /// Steps, sows or edits on the analysis board with this id.
        change_analysis(id: u32, change: AnalysisChange) -> AnalysisView;
        /// Leaves the analysis board, and keeps what is on it.
        close_analysis() -> Update;
    }

    puzzles {
        /// The puzzle with this id or, with none, the one in progress or the next: of `game`, or of the last one.
        open_puzzle(id: Option<String>, game: Option<PuzzleGame>) -> PuzzleView;
        /// Picks a theme, or all, and deals from it. An unfinished puzzle that fits stays.
        next_puzzle(theme: Option<Theme>) -> PuzzleView;
        /// Answers the puzzle on the board. A wrong pit leaves it where it was.
        sow_puzzle(id: String, sown: usize, #[ts(type = "number")] pit: i64) -> PuzzleAnswer;
        /// Lights the pit to sow. The puzzle then does not count.
        hint_puzzle(id: String, sown: usize) -> PuzzleView;
        /// Leaves the puzzles, and keeps the one in progress.
        close_puzzles() -> Update;
        /// Each theme, with its worked example.
        list_puzzle_themes() -> Vec<ThemeView>;
    }

    records {
        /// The records in full.
        get_records() -> RecordBook;
        /// Erases the records and the finished games.
        reset_records(replacing: Option<Stamp>) -> Update;
    }

    settings {
        /// Replaces the settings.
        set_preferences(preferences: Preferences) -> Update;
        /// Takes a notice out of the view.
        dismiss_notice(notice: Notice) -> Update;
    }

    transfer {
        /// The save, as text.
        export_save() -> String;
        /// What importing a text would replace, and with what.
        inspect_import(text: String) -> ImportSummary;
        /// Replaces all but the games by link with an export. It succeeds only once that is stored.
        import_save(text: String, replacing: Option<Stamp>) -> Update;
        /// Brings back what the last import replaced, and keeps what it replaces in turn.
        undo_import() -> Update;
        /// Takes that back.
        redo_import() -> Update;
    }
}
