from whitenoise.storage import CompressedManifestStaticFilesStorage


class Storage(CompressedManifestStaticFilesStorage):
    """What one script imports from another is named by its content too, so browsers can keep it."""

    support_js_module_import_aggregation = True
