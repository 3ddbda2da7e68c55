"""From files as people hand them in to source code per student and exercise."""
