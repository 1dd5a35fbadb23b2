
## Themes
