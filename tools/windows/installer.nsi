; Installs for the user alone, so it needs no administrator. The build defines TREE, VERSION, ICON
; and OUTPUT.
Target amd64-unicode
Name Parlor
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Parlor"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID zlib
BrandingText "Parlor ${VERSION}"

!include MUI2.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\bin\parlor.exe"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Parlor will be removed. Your profiles, saved games and added games are kept."
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Parlor"

; A running program cannot be written to.
!macro RequireClosed
  ${DoWhile} ${FileExists} "$INSTDIR\bin\parlor.exe"
    ClearErrors
    FileOpen $0 "$INSTDIR\bin\parlor.exe" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    MessageBox MB_RETRYCANCEL "Parlor is running. Close it first." /SD IDCANCEL IDRETRY +2
    Abort
  ${Loop}
!macroend

; Only what is Parlor's own, since /D may have named a folder that others share.
!macro RemoveProgram
  Delete "$INSTDIR\bin\parlor.exe"
  Delete "$INSTDIR\bin\parlor.com"
  Delete "$INSTDIR\bin\parlor-host.exe"
  Delete "$INSTDIR\bin\parlor-decoder.exe"
  RMDir /r "$INSTDIR\include\parlor"
  RMDir /r "$INSTDIR\lib\parlor"
  RMDir /r "$INSTDIR\share\cmake\Parlor"
  RMDir /r "$INSTDIR\share\doc\parlor"
  RMDir /r "$INSTDIR\share\parlor"
!macroend

Section
  !insertmacro RequireClosed
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${TREE}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut /NoWorkingDir "$SMPROGRAMS\Parlor.lnk" "$INSTDIR\bin\parlor.exe"

  WriteRegStr HKCU "${ENTRY}" DisplayName Parlor
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\bin\parlor.exe"
  WriteRegStr HKCU "${ENTRY}" Publisher "The Parlor authors"
  WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

; The saves are in $APPDATA\parlor, which is never touched.
Section Uninstall
  !insertmacro RequireClosed
  !insertmacro RemoveProgram
  Delete "$INSTDIR\README.txt"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR\bin"
  RMDir "$INSTDIR\include"
  RMDir "$INSTDIR\lib"
  RMDir "$INSTDIR\share\cmake"
  RMDir "$INSTDIR\share\doc"
  RMDir "$INSTDIR\share"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Parlor.lnk"
  DeleteRegKey HKCU "${ENTRY}"

  ; The cache may hold rescued profiles too, and they stay.
  Delete "$LOCALAPPDATA\parlor\plugins-*"
  RMDir /r "$LOCALAPPDATA\parlor\scratch"
  RMDir "$LOCALAPPDATA\parlor"
SectionEnd
