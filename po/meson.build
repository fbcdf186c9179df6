# build-aux/update-translations keeps the catalogues up to date.
catalogues = i18n.gettext(meson.project_name(), preset: 'glib')[0]
