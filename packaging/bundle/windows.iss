; The Windows installer, for Inno Setup 6. build.py runs it when `iscc` is on the path. It needs no administrator.

[Setup]
AppName=Skjaldborg
AppVersion={#Version}
DefaultDirName={autopf}\Skjaldborg
DisableProgramGroupPage=yes
PrivilegesRequired=lowest
ChangesAssociations=yes
SetupIconFile=..\..\build\icons\skjaldborg.ico
OutputDir=..\..\dist
OutputBaseFilename=skjaldborg-{#Version}-setup

[Languages]
Name: "ru"; MessagesFile: "compiler:Languages\Russian.isl"
Name: "en"; MessagesFile: "compiler:Default.isl"

[Files]
Source: "..\..\dist\skjaldborg\*"; DestDir: "{app}"; Flags: recursesubdirs ignoreversion

[Icons]
Name: "{autoprograms}\Skjaldborg"; Filename: "{app}\skjaldborg.exe"

[Registry]
Root: HKA; Subkey: "Software\Classes\.skjald"; ValueType: string; ValueData: "Skjaldborg.Campaign"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\Skjaldborg.Campaign"; ValueType: string; ValueData: "Skjaldborg"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\Skjaldborg.Campaign\DefaultIcon"; ValueType: string; ValueData: "{app}\skjaldborg.exe,0"
Root: HKA; Subkey: "Software\Classes\Skjaldborg.Campaign\shell\open\command"; ValueType: string; ValueData: """{app}\skjaldborg.exe"" ""%1"""

[Run]
Filename: "{app}\skjaldborg.exe"; Description: "{cm:LaunchProgram,Skjaldborg}"; Flags: postinstall nowait skipifsilent
