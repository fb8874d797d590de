; Installs Roundcall for one user. packaging/build defines VERSION, NUMBERS, COMPRESSOR, FILES and OUTPUT.
; The data is in $LOCALAPPDATA\Roundcall, which nothing here touches.

Target amd64-unicode
SetCompressor ${COMPRESSOR}
RequestExecutionLevel user
ManifestDPIAware true
AllowSkipFiles off

!include LogicLib.nsh
!include MUI2.nsh

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Roundcall"
!define MOVEFILE_REPLACE_EXISTING 1

Name Roundcall
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Roundcall"
BrandingText "Roundcall ${VERSION}"

VIProductVersion "${NUMBERS}"
VIAddVersionKey /LANG=0 ProductName Roundcall
VIAddVersionKey /LANG=0 FileDescription "Roundcall Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The Roundcall maintainers"

!define MUI_ICON "${FILES}/roundcall.ico"
!define MUI_UNICON "${FILES}/roundcall.ico"
!define MUI_FINISHPAGE_TEXT "$(Installed)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\roundcall.exe"
!define MUI_FINISHPAGE_RUN_PARAMETERS open
!define MUI_FINISHPAGE_RUN_TEXT "$(Start)"
!define MUI_FINISHPAGE_NOREBOOTSUPPORT
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataStays)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; NSIS takes the system's language, or else the first.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Polish
!insertmacro MUI_LANGUAGE Malay

LangString Start ${LANG_ENGLISH} "Start Roundcall"
LangString Start ${LANG_POLISH} "Uruchom Roundcall"
LangString Start ${LANG_MALAY} "Mulakan Roundcall"
LangString Installed ${LANG_ENGLISH} "Roundcall is on your desktop and in the Start menu. It opens in your browser.$\n$\nIf Windows asks whether it may use the network, allow it, so that phones can connect."
LangString Installed ${LANG_POLISH} "Roundcall jest na pulpicie i w menu Start. Otwiera się w przeglądarce.$\n$\nJeśli Windows zapyta o dostęp do sieci, zezwól, aby telefony mogły się połączyć."
LangString Installed ${LANG_MALAY} "Roundcall ada pada desktop dan dalam menu Mula. Ia dibuka dalam pelayar anda.$\n$\nJika Windows bertanya sama ada ia boleh menggunakan rangkaian, benarkan supaya telefon dapat bersambung."
LangString Running ${LANG_ENGLISH} "Roundcall is running. Quit it in its pages or close its window, then try again."
LangString Running ${LANG_POLISH} "Roundcall jest uruchomiony. Zakończ go na jego stronie lub zamknij jego okno i spróbuj ponownie."
LangString Running ${LANG_MALAY} "Roundcall sedang berjalan. Tamatkannya pada halamannya atau tutup tetingkapnya, kemudian cuba lagi."
LangString DataStays ${LANG_ENGLISH} "Roundcall will be removed. Your events and backups stay on this computer."
LangString DataStays ${LANG_POLISH} "Roundcall zostanie usunięty. Twoje turnieje i kopie zapasowe pozostaną na tym komputerze."
LangString DataStays ${LANG_MALAY} "Roundcall akan dibuang. Acara dan sandaran anda kekal pada komputer ini."

; Windows lets nobody replace or delete a running program. So that step comes first, and the rest only if it worked.
!macro RetryOrQuit LEFTOVER
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDRETRY`
        !if "${LEFTOVER}" != ""
            Delete "${LEFTOVER}"
        !endif
        SetErrorLevel 2
        Quit
    ${EndIf}
!macroend

Section
    SetOutPath "$INSTDIR"
    File /oname=roundcall.new "${FILES}/roundcall.exe"
    ${Do}
        System::Call 'kernel32::MoveFileExW(w "$INSTDIR\roundcall.new", w "$INSTDIR\roundcall.exe", i ${MOVEFILE_REPLACE_EXISTING}) i .r0'
        ${IfThen} $0 <> 0 ${|} ${Break} ${|}
        !insertmacro RetryOrQuit "$INSTDIR\roundcall.new"
    ${Loop}
    File "${FILES}/roundcall.ico" "${FILES}/LICENSE-APACHE" "${FILES}/LICENSE-DEJAVU" "${FILES}/LICENSE-MIT"
    WriteUninstaller "$INSTDIR\uninstall.exe"

    ; The browser inherits the shortcut's working folder, and would keep $INSTDIR from being removed.
    SetOutPath "$PROFILE"
    CreateShortcut "$SMPROGRAMS\Roundcall.lnk" "$INSTDIR\roundcall.exe" open "$INSTDIR\roundcall.ico"
    CreateShortcut "$DESKTOP\Roundcall.lnk" "$INSTDIR\roundcall.exe" open "$INSTDIR\roundcall.ico"

    WriteRegStr HKCU "${ENTRY}" DisplayName Roundcall
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\roundcall.ico"
    WriteRegStr HKCU "${ENTRY}" Publisher "The Roundcall maintainers"
    WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    ; Without _?= the uninstaller hands over to a copy of itself, and its exit code is always 0.
    WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${ENTRY}" EstimatedSize $0
SectionEnd

Section Uninstall
    ${Do}
        Delete "$INSTDIR\roundcall.exe"
        ${IfNot} ${FileExists} "$INSTDIR\roundcall.exe"
            ${Break}
        ${EndIf}
        !insertmacro RetryOrQuit ""
    ${Loop}
    Delete "$SMPROGRAMS\Roundcall.lnk"
    Delete "$DESKTOP\Roundcall.lnk"
    DeleteRegKey HKCU "${ENTRY}"

    ; By name, since someone may keep files of their own here.
    Delete "$INSTDIR\roundcall.new"
    Delete "$INSTDIR\roundcall.ico"
    Delete "$INSTDIR\LICENSE-APACHE"
    Delete "$INSTDIR\LICENSE-DEJAVU"
    Delete "$INSTDIR\LICENSE-MIT"

    SetOutPath "$TEMP"
    ${If} $EXEDIR == $INSTDIR
        ; It cannot delete itself, so a copy does, once this one has ended.
        Exec '"$INSTDIR\uninstall.exe" /S'
    ${Else}
        ${For} $0 1 50
            Delete "$INSTDIR\uninstall.exe"
            ${IfNot} ${FileExists} "$INSTDIR\uninstall.exe"
                ${Break}
            ${EndIf}
            Sleep 100
        ${Next}
        RMDir "$INSTDIR"
    ${EndIf}
SectionEnd
