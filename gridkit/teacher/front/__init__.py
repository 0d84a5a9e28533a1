"""The static site's own pages. Their scripts are in the workbench's folder, under front/."""
