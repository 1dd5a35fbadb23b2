
## The editor
