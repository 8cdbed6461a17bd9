; The Windows installer, for NSIS 3. installer.py gives it VERSION, ICON, OUTPUT and FILES, which lists the bundle.
; It writes only under the user's own folders and registry, and so needs no administrator.

Unicode true
!if /FileExists "${NSISDIR}/Stubs/zlib-amd64-unicode" ; Debian's NSIS has it, and then Wine needs no 32-bit half
    Target amd64-unicode
!endif
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor zlib ; LZMA saves a third, but takes minutes
AllowSkipFiles off

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh
!include "${FILES}"

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Skjaldborg"
!define SUFFIX "Software\Classes\.skjald"
!define KIND "Skjaldborg.Campaign"
!define OLDEST_BUILD 17763 ; Windows 10, version 1809
!define FAILED 2

Name Skjaldborg
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Skjaldborg"
BrandingText "Skjaldborg ${VERSION}"
VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName Skjaldborg
VIAddVersionKey /LANG=0 FileDescription Skjaldborg
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "MIT License"

Var Installed ; the folder of the version that is there already

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_LANGDLL_ALLLANGUAGES
!define MUI_LANGDLL_WINDOWTITLE Skjaldborg
!define MUI_LANGDLL_INFO "Язык установки / Setup language"
!define MUI_FINISHPAGE_RUN "$INSTDIR\skjaldborg.exe"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(Farewell)"

!insertmacro MUI_PAGE_WELCOME
!define MUI_PAGE_CUSTOMFUNCTION_PRE SkipIfInstalled
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Russian
!insertmacro MUI_RESERVEFILE_LANGDLL

!macro Words name english russian
    LangString ${name} ${LANG_ENGLISH} "${english}"
    LangString ${name} ${LANG_RUSSIAN} "${russian}"
!macroend
!insertmacro Words Welcome \
    "Skjaldborg ${VERSION} will be installed for you alone, with no need of an administrator.$\r$\n$\r$\nIt replaces any other version. Campaigns, settings and backups stay as they are." \
    "Skjaldborg ${VERSION} будет установлен только для вас, права администратора не нужны.$\r$\n$\r$\nОн заменит прежнюю версию. Кампании, настройки и резервные копии останутся как есть."
!insertmacro Words Farewell \
    "Skjaldborg will be removed. Campaigns, settings and backups stay as they are." \
    "Skjaldborg будет удалён. Кампании, настройки и резервные копии останутся как есть."
!insertmacro Words Campaign "Skjaldborg campaign" "Кампания Skjaldborg"
!insertmacro Words Running \
    "Skjaldborg is running. Close it, and try again." \
    "Skjaldborg запущен. Закройте его и повторите."
!insertmacro Words Unwritable \
    "You may not write to $INSTDIR. Choose a folder of your own." \
    "У вас нет прав на запись в $INSTDIR. Выберите свою папку."
!insertmacro Words TooOld \
    "Skjaldborg needs 64-bit Windows 10, version 1809, or later." \
    "Для Skjaldborg нужна 64-разрядная Windows 10 версии 1809 или новее."

; A program that is running cannot be opened for writing. Going on would leave half of it behind.
!macro WaitUntilClosed program
    ${DoWhile} ${FileExists} "${program}"
        ClearErrors
        FileOpen $0 "${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDRETRY`
            SetErrorLevel ${FAILED}
            Quit
        ${EndIf}
    ${Loop}
!macroend

!macro TellExplorer
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

Function .onInit
    ${IfNot} ${RunningX64}
    ${OrIfNot} ${AtLeastBuild} ${OLDEST_BUILD}
        MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
        SetErrorLevel ${FAILED}
        Quit
    ${EndIf}
    !insertmacro MUI_LANGDLL_DISPLAY
    ReadRegStr $0 HKCU "${ENTRY}" InstallLocation
    ${If} $0 != ""
    ${AndIf} ${FileExists} "$0\uninstall.exe"
        StrCpy $Installed $0
        StrCpy $INSTDIR $0
    ${EndIf}
FunctionEnd

Function SkipIfInstalled
    ${If} $Installed != ""
        Abort
    ${EndIf}
FunctionEnd

Section
    ${If} $Installed != ""
        !insertmacro WaitUntilClosed "$INSTDIR\skjaldborg.exe"
        !insertmacro WaitUntilClosed "$INSTDIR\skjaldborg-cli.exe"
        ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR' ; only it knows which files were its own
    ${EndIf}

    ; The way out comes first, so that an installation that was cut short can be removed or done again.
    SetOutPath "$INSTDIR"
    ClearErrors
    WriteUninstaller "$INSTDIR\uninstall.exe"
    ${If} ${Errors}
        MessageBox MB_ICONSTOP "$(Unwritable)" /SD IDOK
        SetErrorLevel ${FAILED}
        Quit
    ${EndIf}
    WriteRegStr HKCU "${ENTRY}" DisplayName Skjaldborg
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\skjaldborg.exe,0"
    WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegStr HKCU "${ENTRY}" InstallerLanguage $LANGUAGE
    WriteRegDWORD HKCU "${ENTRY}" EstimatedSize ${KILOBYTES}
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1

    !insertmacro AddFiles
    SetOutPath "$INSTDIR"
    CreateShortcut /NoWorkingDir "$SMPROGRAMS\Skjaldborg.lnk" "$INSTDIR\skjaldborg.exe"

    WriteRegStr HKCU "${SUFFIX}" "" "${KIND}"
    WriteRegStr HKCU "Software\Classes\${KIND}" "" "$(Campaign)"
    WriteRegStr HKCU "Software\Classes\${KIND}\DefaultIcon" "" "$INSTDIR\skjaldborg.exe,0"
    WriteRegStr HKCU "Software\Classes\${KIND}\shell\open\command" "" '"$INSTDIR\skjaldborg.exe" "%1"'
    !insertmacro TellExplorer
SectionEnd

Function un.onInit
    ReadRegStr $0 HKCU "${ENTRY}" InstallerLanguage
    ${If} $0 != ""
        StrCpy $LANGUAGE $0
    ${EndIf}
FunctionEnd

Section Uninstall
    !insertmacro WaitUntilClosed "$INSTDIR\skjaldborg.exe"
    !insertmacro WaitUntilClosed "$INSTDIR\skjaldborg-cli.exe"
    ; File by file, and folders only if empty: a campaign may have been saved among them.
    !insertmacro RemoveFiles
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Skjaldborg.lnk"

    ReadRegStr $0 HKCU "${SUFFIX}" ""
    ${If} $0 == "${KIND}"
        DeleteRegKey HKCU "${SUFFIX}"
    ${EndIf}
    DeleteRegKey HKCU "Software\Classes\${KIND}"
    DeleteRegKey HKCU "${ENTRY}"
    !insertmacro TellExplorer
SectionEnd
