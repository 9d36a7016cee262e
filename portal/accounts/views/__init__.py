"""The pages under /accounts/ that django-allauth does not provide as they are wanted."""
