#!/bin/sh
# Installs Skjaldborg for this user, with its menu entry and file type. `install.sh --remove` takes it away again.
# Campaigns and settings are never touched.
set -eu
here=$(cd "$(dirname "$0")" && pwd -P)
data=${XDG_DATA_HOME:-$HOME/.local/share}
app=$data/skjaldborg/app
entry=$data/applications/skjaldborg.desktop
icon=$data/icons/hicolor/256x256/apps/skjaldborg.png
kind=$data/mime/packages/skjaldborg.xml
link=$HOME/.local/bin/skjaldborg

if [ "${1:-}" = --remove ]; then
    rm -rf "$app" "$entry" "$icon" "$kind" "$link"
    told="Skjaldborg is removed. / Skjaldborg удалён."
else
    for path in "$app" "$entry" "$icon" "$kind" "$link"; do mkdir -p "$(dirname "$path")"; done
    rm -rf "$app.new"
    cp -a "$here" "$app.new"
    rm -rf "$app"
    mv "$app.new" "$app"
    { grep -v '^Exec=' "$app/skjaldborg.desktop"; printf 'Exec="%s/skjaldborg" %%f\n' "$app"; } > "$entry"
    cp "$app/skjaldborg.png" "$icon"
    cp "$app/skjaldborg.xml" "$kind"
    ln -sf "$app/skjaldborg" "$link"
    told="Skjaldborg is in the menu. / Skjaldborg появился в меню."
fi
# A desktop without these tools finds the files at the next login.
update-mime-database "$data/mime" 2>/dev/null || true
update-desktop-database "$data/applications" 2>/dev/null || true
echo "$told"
