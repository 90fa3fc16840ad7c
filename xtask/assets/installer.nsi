; A per-user installer, which needs no administrator. `cargo xtask windows` defines VERSION, FILES, REMOVALS, ICON and OUT.

; 64-bit, as the programs are, so that it runs wherever they do.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
Name "Tammi"
OutFile "${OUT}"

!define CLASSES "Software\Classes"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Tammi"
!define KIND "Tammi.pdn"
!define WINDOW "$INSTDIR\bin\tammi-desktop.exe"

InstallDir "$LOCALAPPDATA\Programs\Tammi"
InstallDirRegKey HKCU "${ENTRY}" "InstallLocation"
BrandingText "Tammi ${VERSION}"

!include Integration.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${WINDOW}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(GamesStay)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE "English"
!insertmacro MUI_LANGUAGE "Finnish"

LangString Record ${LANG_ENGLISH} "Checkers game record"
LangString Record ${LANG_FINNISH} "Tammipelin pöytäkirja"
LangString GamesStay ${LANG_ENGLISH} "Tammi will be removed. Your games, library and settings will stay."
LangString GamesStay ${LANG_FINNISH} "Tammi poistetaan. Pelisi, kirjastosi ja asetuksesi säilyvät."

Section
    ; Each version of the site has a folder of its own name.
    RMDir /r "$INSTDIR\share\tammi\web"
    SetOutPath "$INSTDIR"
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"

    ; This becomes the folder that the window starts in.
    SetOutPath "$DOCUMENTS"
    CreateShortcut "$SMPROGRAMS\Tammi.lnk" "${WINDOW}"

    ReadRegStr $0 HKCU "${CLASSES}\.pdn" ""
    ${If} $0 != "${KIND}"
        WriteRegStr HKCU "${ENTRY}" "FormerPdnKind" $0
    ${EndIf}
    WriteRegStr HKCU "${CLASSES}\.pdn" "" "${KIND}"
    WriteRegStr HKCU "${CLASSES}\.pdn\OpenWithProgids" "${KIND}" ""
    WriteRegStr HKCU "${CLASSES}\${KIND}" "" "$(Record)"
    WriteRegStr HKCU "${CLASSES}\${KIND}\DefaultIcon" "" "${WINDOW},0"
    WriteRegStr HKCU "${CLASSES}\${KIND}\shell\open\command" "" '"${WINDOW}" "%1"'
    ${NotifyShell_AssocChanged}

    WriteRegStr HKCU "${ENTRY}" "DisplayName" "Tammi"
    WriteRegStr HKCU "${ENTRY}" "DisplayVersion" "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" "DisplayIcon" "${WINDOW},0"
    WriteRegStr HKCU "${ENTRY}" "Publisher" "The Tammi authors"
    WriteRegStr HKCU "${ENTRY}" "InstallLocation" "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${ENTRY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${ENTRY}" "NoModify" 1
    WriteRegDWORD HKCU "${ENTRY}" "NoRepair" 1
SectionEnd

Section Uninstall
    ; Files go by name and folders only if empty, since users save games beside their programs.
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Tammi.lnk"

    ReadRegStr $0 HKCU "${CLASSES}\.pdn" ""
    ReadRegStr $1 HKCU "${ENTRY}" "FormerPdnKind"
    ${If} $0 == "${KIND}"
        DeleteRegValue HKCU "${CLASSES}\.pdn" ""
        ${If} $1 != ""
            WriteRegStr HKCU "${CLASSES}\.pdn" "" $1
        ${EndIf}
    ${EndIf}
    DeleteRegValue HKCU "${CLASSES}\.pdn\OpenWithProgids" "${KIND}"
    DeleteRegKey /ifempty HKCU "${CLASSES}\.pdn\OpenWithProgids"
    DeleteRegKey /ifempty HKCU "${CLASSES}\.pdn"
    DeleteRegKey HKCU "${CLASSES}\${KIND}"
    DeleteRegKey HKCU "${ENTRY}"
    ${NotifyShell_AssocChanged}
SectionEnd
