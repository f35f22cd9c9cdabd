"""How many rounds of each fault an experiment has, on each store."""

from tools.faults import faults as f

QUICK = {
    "redis": {
        f.calm: 1,
        f.kill_telegram: 1,
        f.kill_matrix: 1,
        f.freeze_telegram: 1,
        f.kill_redis: 1,
        f.stall_redis: 1,
        f.restart_synapse: 1,
        f.telegram_errors: 1,
        f.telegram_loses_an_answer: 1,
        f.telegram_repeats_updates: 1,
    },
    "sqlite": {f.kill: 2, f.fill_the_disk: 1, f.sigterm: 1},
}

LONG = {
    "redis": {
        f.calm: 10,
        f.kill_telegram: 80,
        f.kill_matrix: 80,
        f.kill_in_recovery: 20,
        f.sigterm: 20,
        f.freeze: 10,
        f.kill_redis: 10,
        f.stall_redis: 8,
        f.restart_synapse: 4,
        f.telegram_errors: 8,
        f.telegram_loses_an_answer: 5,
        f.telegram_times_out: 3,
        f.telegram_repeats_updates: 8,
    },
    "sqlite": {
        f.kill: 40,
        f.kill_in_recovery: 5,
        f.sigterm: 10,
        f.fill_the_disk: 15,
        f.telegram_repeats_updates: 3,
    },
}
