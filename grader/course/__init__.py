"""What a course is: course.yml, stubs, mistakes and lessons."""
