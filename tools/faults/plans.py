"""How many rounds of each fault an experiment has, in each setup."""

from tools.faults import faults as f
from tools.faults.experiment import Plan
from tools.faults.stage import Setup

QUICK: dict[Setup, Plan] = {
    Setup.REDIS: {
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
    Setup.WEBHOOK: {f.kill_telegram: 1, f.fail_redis_over: 1, f.kill_in_a_merged_send: 1},
    Setup.SQLITE: {f.kill: 2, f.fill_the_disk: 1, f.sigterm: 1},
}

LONG: dict[Setup, Plan] = {
    Setup.REDIS: {
        f.calm: 10,
        f.kill_telegram: 60,
        f.kill_matrix: 60,
        f.kill_in_a_merged_send: 40,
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
    Setup.WEBHOOK: {
        f.kill_telegram: 20,
        f.kill_in_a_merged_send: 20,
        f.sigterm: 5,
        f.fail_redis_over: 12,
        f.telegram_repeats_updates: 3,
    },
    Setup.SQLITE: {
        f.kill: 40,
        f.kill_in_recovery: 5,
        f.sigterm: 10,
        f.fill_the_disk: 15,
        f.telegram_repeats_updates: 3,
    },
}
