"""Checking the dice in a file: a proof, an export or a players' copy. It needs no store."""

from adapters.campaign.export_lines import ExportLine, RecordLine, stored_in
from adapters.campaign.records import Record
from adapters.campaign.sealed_files import Contents, FileRefused, Reader
from adapters.history.proof.checker import ProofChecker, ProofReport, Tampering
from adapters.history.proof.steps import Step, StepBuilder


def check_file(reader: Reader) -> tuple[ProofReport, FileRefused | None]:
    """A file that is damaged is still read as far as it goes, so that what was changed in it can be named."""
    checker = ProofChecker()
    try:
        if reader.header.ghostdice is Contents.PROOF:
            for step in reader.parts(Step):
                checker.take(step)
        else:
            _check_log(reader, checker)
    except FileRefused as refusal:
        return checker.report, refusal
    return checker.finish(), None


def _check_log(reader: Reader, checker: ProofChecker) -> None:
    builder, position = StepBuilder(), 0
    for part in reader.parts(ExportLine):
        if not isinstance(part, RecordLine):
            continue
        record = stored_in(reader, part.data, Record)
        result = (record.entry and record.entry.number) or checker.report.results
        if part.position != position + 1:
            checker.suspect(Tampering.MISSING_RECORD, position=position + 1, result=checker.report.results)
        if not part.is_intact:
            checker.suspect(Tampering.CHANGED_RECORD, position=part.position, result=result)
        position = part.position
        for step in builder.steps_of(record):
            checker.take(step)
