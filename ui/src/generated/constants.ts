// This file was generated from Rust. Do not edit it by hand.

export const LIMITS = {"customPits":[3,7],"customStones":[1,8],"headStart":12,"importBytes":5242880,"nameLength":16,"pits":[1,7],"recentGames":50,"stones":[0,120]} as const;

export const RULE_SETS = {"classic":{"capture":"standard","lap":"skip","sowing":"single"},"standardKalah":{"capture":"standard","lap":"refill","sowing":"single"},"avalanche":{"capture":"none","lap":"refill","sowing":"relay"},"oware":"oware","mangala":"mangala"} as const;

export const CLASSIC_START = {"moves":"","position":"4,4,4,4,4,4:0/4,4,4,4,4,4:0/b","rules":{"capture":"standard","lap":"skip","sowing":"single"}} as const;

export const SAVE_OPENING = "{\"format\":\"mancala-kalah\"," as const;

export const FIRST_DAILY = "2026-01-01" as const;

export const FAIR_BOARD = {"pits":6,"stones":4} as const;

export const PRESETS = {"classic":{"modes":{"computer":"classic","twoPlayers":"twoPlayers"},"rules":{"capture":"standard","lap":"skip","sowing":"single"}},"quick":{"modes":{"computer":"quick","twoPlayers":null},"rules":{"capture":"standard","lap":"skip","sowing":"single"}},"standardKalah":{"modes":{"computer":null,"twoPlayers":null},"rules":{"capture":"standard","lap":"refill","sowing":"single"}},"avalanche":{"modes":{"computer":"avalanche","twoPlayers":"avalancheTwoPlayers"},"rules":{"capture":"none","lap":"refill","sowing":"relay"}},"fair":{"modes":{"computer":null,"twoPlayers":null},"rules":{"capture":"standard","lap":"skip","sowing":"single"}},"oware":{"modes":{"computer":"oware","twoPlayers":"owareTwoPlayers"},"rules":"oware"},"mangala":{"modes":{"computer":"mangala","twoPlayers":"mangalaTwoPlayers"},"rules":"mangala"}} as const;

export const LEVELS = ["beginner","easy","casual","steady","medium","hard","master"] as const;

export const COMMANDS = ["get_view","make_move","undo","ai_reply","restart","swap_sides","new_game","open_mode","try_position","new_daily","open_daily","list_dailies","find_target","watch_target","new_link_game","open_link_game","remove_link_game","take_seat","accept_link","label_link_game","name_yourself","mark_sent","mark_unsent","rematch","open_link","study","list_readings","hint","ponder","analyse","review","try_move","open_analysis","resume_analysis","enter_position","best_turn","change_analysis","close_analysis","open_puzzle","next_puzzle","sow_puzzle","hint_puzzle","close_puzzles","list_puzzle_themes","get_records","reset_records","set_preferences","dismiss_notice","export_save","inspect_import","import_save","undo_import","redo_import"] as const;
