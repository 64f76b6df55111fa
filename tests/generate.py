"""`python -m tests.generate` writes every file that is made from the source."""

from tests import catalogue, manual, reference, schema
from tests.cli import click_catalogue

if __name__ == "__main__":
    catalogue.sort_into_folders()
    catalogue.COMPILED.write_bytes(catalogue.compiled())
    click_catalogue.COMPILED.write_bytes(click_catalogue.compiled())
    manual.PAGE.write_text(manual.page(), encoding="utf-8")
    manual.CRIB_PAGE.write_text(manual.crib(), encoding="utf-8")
    reference.PAGE.write_text(reference.page(), encoding="utf-8")
    schema.SNAPSHOT.write_text(schema.text(), encoding="utf-8")
